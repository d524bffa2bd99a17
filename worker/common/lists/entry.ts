import { LIMITS } from "#common/protocol/limits";
import { type Reason, Refusal, reason } from "#common/protocol/refusal";
import { type Language, likelyFor } from "#common/text/languages";
import { type Cell, spell } from "#common/text/letters";
import { CONTROL, fitsIn } from "#common/text/text";

export interface Entry {
  word: string;
  clue?: string;
  /** What sort of thing it is, such as "a bird". It is shown while a late clue is held back. */
  kind?: string;
  /** Other forms, which count as the word when it is given whole. */
  also?: string[];
  /** In a list, its week or lesson, and the group that it is for. A game has neither. */
  unit?: string;
  group?: string;
  /** Set on a word to learn or in play. Otherwise the game's setting decides. */
  capitalsCount?: boolean;
}

// Soft hyphens, zero-width spaces and direction marks. A joiner stays where it builds an emoji.
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;
// Ligatures from PDFs, and full-width forms.
const TYPOGRAPHIC = /[\u0132\u0133\ufb00-\ufb06\uff01-\uff5e]/g;
// No writing has these, and normalizing one takes quadratic time.
const PILE_OF_ACCENTS = /\p{M}{30,}/gu;
// A replacement character, UTF-16's zero bytes, or UTF-8 that was read as Windows-1252.
const DAMAGED = /[\ufffd\0]|[ÃÂ][\u0080-\u00bfŸœ]|â€|ï»¿/;

/** Removes what a person cannot see in their own list. */
export function clean(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(PILE_OF_ACCENTS, "\ufffd")
    .replace(TYPOGRAPHIC, (form) => form.normalize("NFKC"))
    .replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .normalize();
}

const lacksKey = ({ isLetter, key }: Cell): boolean => isLetter && key === undefined;

function firstKeyboard(word: string, languages: Language[]): Language | undefined {
  return languages.find((language) => !spell(word, language).some(lacksKey));
}

/** The `preferred` language, unless only another has keys for all of the word. */
export function keyboardFor(typed: string, preferred: Language): Language {
  const word = clean(typed.slice(0, LIMITS.wordLength * 2));
  return firstKeyboard(word, [preferred, ...likelyFor(word)]) ?? preferred;
}

function keyboardProblem(word: string, language: Language): Reason | undefined {
  const cells = spell(word, language);
  if (!cells.some(({ isLetter }) => isLetter)) return reason("noLetter");
  const missing = cells.find(lacksKey);
  if (!missing) return undefined;

  return reason("missingKey", {
    language,
    letter: missing.shown,
    better: firstKeyboard(word, likelyFor(word)),
  });
}

function problemWith(word: string, clue: string, language: Language): Reason | undefined {
  if (DAMAGED.test(word) || DAMAGED.test(clue)) return reason("wrongEncoding");
  if (CONTROL.test(word) || CONTROL.test(clue)) return reason("controlCharacter");
  if (!fitsIn(word, LIMITS.wordLength)) return reason("wordTooLong", { limit: LIMITS.wordLength });
  if (!fitsIn(clue, LIMITS.clueLength)) return reason("clueTooLong", { limit: LIMITS.clueLength });
  if (word === "" && clue !== "") return reason("clueWithoutWord");
  if (word.includes("*")) return reason("starInWord");
  return /^[a-z]+$/.test(word) && language === "en" ? undefined : keyboardProblem(word, language);
}

const squeeze = (text: string): string => text.replace(/\s{2,}|[\t\n]/g, " ").trim();

/** Takes cleaned text, and gives an entry that can be won on the keyboard or the reason why not. */
export function readEntry(word: string, clue: string, language: Language): Entry | Reason {
  const entry = { word: squeeze(word), clue: squeeze(clue) };
  const problem = problemWith(entry.word, entry.clue, language);
  return problem ?? (entry.clue ? entry : { word: entry.word });
}

/** For a word that is set in a game, whose language is chosen already. */
export function requireEntry(word: string, clue: string | undefined, language: Language): Entry {
  const entry = readEntry(clean(word), clean(clue ?? ""), language);
  if (!("key" in entry)) return entry;
  let why = entry;
  if (entry.key === "missingKey") why = reason("letterNotInGame", entry.values);
  if (entry.key === "wrongEncoding") why = reason("controlCharacter");
  throw new Refusal({ ...why, problems: [{ line: 1, ...why }] });
}

/** Entries with different keys are different words. For the same key, see `isSameWord`. */
export function wordKey(word: string, language: Language): string {
  return language === "tr" ? word.toLocaleLowerCase("tr") : word.toLowerCase();
}

/** For two entries with the same key. "Essen" and "essen" are two words if their clues differ. */
export function isSameWord(one: Entry, other: Entry): boolean {
  return one.word === other.word || one.clue === other.clue || !one.clue || !other.clue;
}
