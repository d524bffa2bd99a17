// Finds the line that names the columns.

import { cut, hasLetter } from "./cells";
import type { Line } from "./lines";
import { labelOf } from "./names";

export type Header = Line & { delimiter: string };

export const DIVIDER = /^[-=_*~|:+–—\s]{3,}$/;

/** It has only titles above it, and its names differ in meaning: "palabra, word" is an entry. */
export function findHeader(
  lines: Line[],
  delimiters: string[] = ["\t", "|", ";", ",", ""],
): Header | undefined {
  for (const [at, line] of lines.slice(0, Math.min(12, lines.length - 1)).entries()) {
    const below = lines[at + 1]?.text ?? "";
    for (const delimiter of line.isMarked ? [] : delimiters) {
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

export function isRow({ text }: Line, delimiter: string): boolean {
  return cut(text, delimiter).filter(Boolean).length > 1;
}

/** Where the text is known to have a header: its first line with more than one cell. */
export function firstRowOf(lines: Line[], delimiter: string): Header | undefined {
  const line =
    lines.find((each) => isRow(each, delimiter)) ?? lines.find(({ text }) => hasLetter(text));
  return line && { ...line, delimiter };
}
