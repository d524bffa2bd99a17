import type { Reading } from "../protocol";
import { caseless } from "../text";
import { cut, hasLetter, ONLY_NOTE } from "./cells";
import type { Line } from "./lines";
import { COLUMN_NAMES, languageCalled, UNIT_NUMBER } from "./names";

/** What a header's cell says of its column. */
export type Label = { kind?: string; language?: string };

export const DIVIDER = /^[-=_*~|:+–—\s]{3,}$/;

export function labelOf(cell: string): Label {
  const words = caseless(cell.slice(0, 60)).match(/\p{L}+|#/gu) ?? [];
  // "the word" and "a hint" are an entry's, and so is anything longer than a name.
  const isLong = words.length > (/^\p{Lu}/u.test(cell) ? 4 : 2);
  if (isLong || /\d|^(?:an?|the|to|l[aeo]s?|el|der|die|das) /i.test(cell)) return {};
  const [kind] = COLUMN_NAMES.find(([, names]) => words.some((word) => names.test(word))) ?? [];
  const named = kind || words.length === 1 ? words : [];
  return { kind, language: named.map((word) => languageCalled(word, !!kind)).find(Boolean) };
}

/** It has only titles above it, and its names differ in meaning: "palabra, word" is an entry. */
export function findHeader(lines: Line[]): (Line & { delimiter: string }) | undefined {
  for (const [at, line] of lines.slice(0, Math.min(12, lines.length - 1)).entries()) {
    const below = lines[at + 1]?.text ?? "";
    for (const delimiter of line.isMarked ? [] : ["\t", "|", ";", ",", ""]) {
      const cells = cut(line.text, delimiter).filter((cell) => /[\p{L}#]/u.test(cell));
      if (cells.length < 2) continue;
      const named = cells.map(labelOf).filter(({ kind, language }) => kind ?? language);
      const hasWord = named.some(({ kind, language }) => kind === "word" || language);
      const differ = new Set(named.map(({ kind, language }) => `${kind}${language}`)).size > 1;
      const under = cut(below, delimiter).filter(Boolean);
      const isCapital = cells.every((cell) => /^[\p{Lu}#][^\d]*$/u.test(cell));
      const standsOut = isCapital && /^\P{L}*\p{Ll}/u.test(below) && under.length === cells.length;
      // A run of words may hold "answer" and "question" by chance.
      const isSure = named.length === cells.length || (delimiter && !line.text.includes(", "));
      const isNamed = hasWord && ((differ && isSure) || (standsOut && named.length === 1));
      const isUnderlined = DIVIDER.test(below) && /[\t|]/.test(delimiter);
      if (isUnderlined || (isNamed && (delimiter || under[1]))) return { ...line, delimiter };
      if (cells.every((cell) => /^\p{Ll}[^\d:]*$/u.test(cell))) return undefined;
    }
  }
  return undefined;
}

/** The word's, the clue's and the week's, from 1. With no clues, theirs is an empty one. */
export function chooseColumns(rows: string[][], labels: Label[], own: string, chosen: Reading) {
  const width = rows.reduce((most, { length }) => Math.max(most, length), labels.length);
  const kinds = Array.from({ length: Math.min(width, 100) }, (_, at) => {
    const cells = rows.map((row) => row[at] ?? "").filter(Boolean);
    const { kind, language } = labels[at] ?? {};
    if (language && (kind ?? "word") === "word")
      return `${language === own ? "own " : ""}${kind ?? "language"}`;
    if (kind || !cells.some(hasLetter)) return kind ?? (cells.length > 0 ? "figures" : "");
    if (cells.every((cell) => UNIT_NUMBER.test(cell))) return "group";
    return at > 0 && cells.every((cell) => ONLY_NOTE.test(cell)) ? "note" : "text";
  });
  const first = (wanted: string, taken?: number): number | undefined =>
    wanted
      .split(",")
      .map((kind) => kinds.findIndex((is, at) => is === kind && at + 1 !== taken) + 1)
      .find(Boolean);
  const words = "own word,word,own language,language,text,group,clue,figures";
  const word = chosen.wordColumn ?? first(words, chosen.clueColumn) ?? 1;
  const clues = `clue,language,own language,word,example,text,note${word === 1 ? ",figures" : ""}`;
  const clue = (chosen.clueColumn ?? first(clues, word)) || Math.max(width, word) + 1;
  return { wordColumn: word, clueColumn: clue, groupColumn: first("group", word) ?? 0 };
}
