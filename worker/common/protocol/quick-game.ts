import type { Options } from "./views";

/** How a pack is played in a quick game. Outside Easy it is hangman first, and the clue comes late. */
export function quickOptions(pack: string): Options {
  if (pack.endsWith("-easy")) return { pack, maxGuesses: 9 };
  return { pack, clues: "late", hints: !pack.endsWith("-hard") };
}
