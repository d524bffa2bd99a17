import type { Language } from "./alphabets";
import { spell, uncovers } from "./letters";
import type { Entry } from "./lists/entry";

/** The word with a `*` for each letter that none of `letters` uncovers. */
export function starred(word: string, language: Language, letters: string[] = []): string {
  let starWord = "";
  for (const cell of spell(word, language)) {
    const hidden = cell.isLetter && !letters.some((letter) => uncovers(letter, cell));
    starWord += hidden ? "*" : cell.shown;
  }
  return starWord;
}

export function starsIn(starWord: string): number {
  return starWord.split("*").length - 1;
}

/** Teachers give sentences as clues: "The otter swims" must not give "otter" away. */
export function safeClue({ word, clue }: Entry): string | undefined {
  if (!clue) return undefined;
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  // A short word turns up inside others by chance.
  const pattern = word.length < 4 ? `(?<!\\p{L})${literal}(?=s?(?!\\p{L}))` : literal;
  return clue.replace(new RegExp(pattern, "giu"), "…");
}
