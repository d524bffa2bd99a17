import { expandIPv6 } from "hono/utils/ipaddr";
import { readCode } from "#common/protocol/codes";
import type { RateKind } from "#common/protocol/errors";
import { refusal } from "#common/protocol/refusal";
import type { AppContext } from "./context";

/** One IPv6 customer has a whole /64. */
export function addressOf(c: AppContext): string {
  const address = c.req.header("CF-Connecting-IP") ?? "";
  return address.includes(":") && !address.includes(".")
    ? expandIPv6(address).slice(0, 19)
    : address;
}

function checksFor(c: AppContext, kind: RateKind, code: string): [RateLimit, string][] {
  const { env } = c;
  const address = addressOf(c);
  // Those with no cookie share an allowance of their own, and cannot use up everyone else's.
  if (!c.var.hasCookie) return [[env.COSTLY_BY_ADDRESS, `no cookie ${address} ${code}`]];
  if (kind === "requests") {
    return [
      [env.REQUESTS_BY_BROWSER, c.var.browser],
      [env.REQUESTS_BY_ADDRESS, address],
    ];
  }
  return [
    [env.COSTLY_BY_BROWSER, `${c.var.browser} ${code}`],
    [env.COSTLY_BY_ADDRESS, `${address} ${code}`],
  ];
}

/**
 * A browser that is over its own limit is stopped before it counts against its IP address, which a
 * school shares. Each `code` has its own allowance.
 */
export async function charge(c: AppContext, kind: RateKind, code: string = ""): Promise<void> {
  if (c.env.NO_RATE_LIMIT) return;
  for (const [limiter, key] of checksFor(c, kind, code)) {
    const { success } = await limiter.limit({ key: `${kind} ${key}` });
    if (!success) throw refusal("tooFast", { kind });
  }
}

/** The code of the game or class that the request is about, if it has a well-formed one. */
export function codeIn(c: AppContext): string {
  const [, typed = ""] = c.req.path.match(/^\/(?:s|api\/sessions|api\/classes)\/([^/]+)/) ?? [];
  return readCode("session", typed) ?? "";
}

export function chargeRequest(c: AppContext): Promise<void> {
  return charge(c, "requests", c.var.hasCookie ? "" : codeIn(c));
}
