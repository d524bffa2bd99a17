import { KEYBOARDS, type Language } from "./languages";
import { places } from "./text";

/** One character of a word, with its accents. */
export interface Cell {
  shown: string;
  /** Spaces, digits and punctuation are not letters, and show from the start. */
  isLetter: boolean;
  lowercase: string;
  /** The keyboard's key for this letter, if the language has one. */
  key: string | undefined;
}

// Modifier letters, such as the Ukrainian apostrophe, are punctuation to a player.
const LETTER = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
const CACHED_CELLS = 2_000;

// A collator is slow, so each character's cell is worked out once.
const alphabets = new Map<Language, { collator: Intl.Collator; cells: Map<string, Cell> }>();

export function cellOf(shown: string, language: Language): Cell {
  let alphabet = alphabets.get(language);
  if (!alphabet) {
    alphabet = { collator: new Intl.Collator(language, { sensitivity: "base" }), cells: new Map() };
    alphabets.set(language, alphabet);
  }
  const { collator, cells } = alphabet;
  const known = cells.get(shown);
  if (known) return known;

  const isLetter = LETTER.test(shown);
  const key = isLetter
    ? [...KEYBOARDS[language]].find((candidate) => collator.compare(candidate, shown) === 0)
    : undefined;
  const cell = { shown, isLetter, lowercase: shown.toLocaleLowerCase(language), key };
  if (cells.size < CACHED_CELLS) cells.set(shown, cell);
  return cell;
}

// A guess and the views that follow it all spell the same word.
let last: { word: string; language: Language; cells: readonly Cell[] } | undefined;

/** The word's cells. */
export function spell(word: string, language: Language): readonly Cell[] {
  if (last?.word !== word || last.language !== language) {
    last = { word, language, cells: places(word).map((shown) => cellOf(shown, language)) };
  }
  return last.cells;
}

/** `accentKeys` are the accented letters that have keys of their own in this game. */
export function keyFor({ key, lowercase }: Cell, accentKeys: string = ""): string | undefined {
  return accentKeys.includes(lowercase) ? lowercase : key;
}

/** Decides both whether a guess is a hit and what it uncovers: e finds é, but é finds only é. */
export function uncovers(guess: string, cell: Cell, accentKeys?: string): boolean {
  return cell.isLetter && (guess === cell.lowercase || guess === keyFor(cell, accentKeys));
}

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
