#!/usr/bin/env node
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isLoopback, originsOf } from "./addresses";
import { claimDataFolder } from "./data-lock";
import { type Flags, HELP, readFlags } from "./flags";
import { createFront } from "./front";
import { liveAndDieWithWorkerd, stopWithNpm } from "./lifetime";
import { BUILT_LANGUAGE, gameWorker, serve } from "./platform";
import { checkWords } from "./words";

async function listen(server: Server, { port, host }: Flags): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const busy = error.code === "EADDRINUSE";
    throw busy ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The port did not open.");
  return address;
}

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(HELP);
  stopWithNpm();
  if (flags.language && !flags.words) throw new Error("--language goes with --words.");
  const language = flags.language ?? BUILT_LANGUAGE;
  const words = flags.words === undefined ? undefined : checkWords(flags.words, language);

  let game: Promise<URL> | undefined;
  const front = createFront(() => game);
  const address = await listen(front, flags);
  await claimDataFolder(flags.data);
  // Only this computer can reach loopback, so there workerd takes over the port and saves a hop.
  const direct = isLoopback(address);
  if (direct) front.close().closeAllConnections();

  const { local, network } = originsOf(address);
  const vars = {
    WORDS_LANGUAGE: language,
    WORDS_ARE_GIVEN: words !== undefined,
    NO_RATE_LIMIT: flags.noRateLimit,
    NETWORK_ORIGIN: network ?? "",
  };
  liveAndDieWithWorkerd();
  // With port 0 workerd picks its own, as the one just given up may be taken meanwhile.
  const own = direct ? { ...address, port: flags.port } : undefined;
  game = serve(gameWorker(vars, words), flags.data, own).url;

  const { origin } = await game;
  console.log(`Hangman is running at ${direct ? origin : local}`);
  if (network) console.log(`Other devices on this network open ${network}`);
  console.log(`Games and files are kept in ${flags.data}. Press Ctrl+C to stop.`);
}

main().catch((error: Error) => {
  console.error(`hangman: ${error.message.split("\n")[0]}`);
  process.exit(1);
});
