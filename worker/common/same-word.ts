import type { Language } from "./alphabets";
import type { Entry } from "./lists/entry";

/** Only entries with the same key can be one word. */
export function wordKey(word: string, language: Language): string {
  return language === "tr" ? word.toLocaleLowerCase("tr") : word.toLowerCase();
}

/** For two entries with the same key. "Essen" and "essen" are two words if their clues differ. */
export function isSameWord(one: Entry, other: Entry): boolean {
  return one.word === other.word || one.clue === other.clue || !one.clue || !other.clue;
}
