import type { Language } from "./alphabets";
import { spell, uncovers } from "./letters";

/** The word with a `*` for each letter that none of `letters` uncovers. */
export function starred(
  word: string,
  language: Language,
  letters: string[] = [],
  accentKeys?: string,
): string {
  let starWord = "";
  for (const cell of spell(word, language)) {
    const hidden = cell.isLetter && !letters.some((letter) => uncovers(letter, cell, accentKeys));
    starWord += hidden ? "*" : cell.shown;
  }
  return starWord;
}
