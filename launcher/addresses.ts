import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|vEthernet)/i;

/** A pupil cannot reach a container's or a tunnel's address, so those come last. */
function networkAddress(): string | undefined {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) =>
        family === "IPv4" && !internal && !address.startsWith("169.254."),
    )?.address;
}

export function isLoopback({ address }: AddressInfo): boolean {
  return address === "::1" || address.startsWith("127.");
}

/** Where this computer opens the game, and where other devices do, if they can. */
export function originsOf(bound: AddressInfo): { local: string; network?: string } {
  const { address, port } = bound;
  const origin = (host: string): string =>
    new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}`).origin;
  if (address === "0.0.0.0" || address === "::") {
    const network = networkAddress();
    return { local: origin("127.0.0.1"), network: network && origin(network) };
  }
  return { local: origin(address), network: isLoopback(bound) ? undefined : origin(address) };
}
