import type { Options } from "./views";

/** How a pack is played in a quick game. Only an easy pack shows its clue from the start. */
export function quickOptions(pack: string): Options {
  if (pack.endsWith("-easy")) return { pack, maxGuesses: 9 };
  return { pack, clues: "late", hints: !pack.endsWith("-hard") };
}
