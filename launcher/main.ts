#!/usr/bin/env node
import { once } from "node:events";
import { accessSync, constants, mkdirSync } from "node:fs";
import { Miniflare } from "miniflare";
import { originsOf } from "./addresses";
import { HELP, readFlags } from "./flags";
import { createFront } from "./front";
import { BUILT_LANGUAGE, miniflareOptions } from "./platform";
import { checkWords } from "./words";

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(HELP);
  const { port, host, data } = flags;
  if (flags.language && !flags.words) throw new Error("--language goes with --words.");
  const language = flags.language ?? BUILT_LANGUAGE;
  const words = flags.words === undefined ? undefined : checkWords(flags.words, language);
  mkdirSync(data, { recursive: true });
  accessSync(data, constants.W_OK);

  const front = createFront(() => game).listen(port, host);
  await once(front, "listening").catch((error: NodeJS.ErrnoException) => {
    const busy = error.code === "EADDRINUSE";
    throw busy ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const address = front.address();
  if (typeof address !== "object" || !address) throw new Error("The port did not open.");
  const { local, network } = originsOf(address);

  const vars = {
    WORDS_LANGUAGE: language,
    NO_RATE_LIMIT: flags.noRateLimit,
    NETWORK_ORIGIN: network ?? "",
  };
  // Miniflare stops workerd when this process exits or is interrupted.
  const game = new Miniflare(miniflareOptions({ data, words, vars })).ready;
  process.on("SIGHUP", () => process.exit(129));
  await game;
  console.log(`Hangman is running at ${local}`);
  if (network) console.log(`Other devices on this network open ${network}`);
  console.log(`Games and files are kept in ${data}. Press Ctrl+C to stop.`);
}

main().catch((error: Error) => {
  console.error(`hangman: ${error.message.split("\n")[0]}`);
  process.exit(1);
});
