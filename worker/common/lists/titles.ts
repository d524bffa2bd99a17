import type { Layout } from "./layout";
import { type Row, splitClue } from "./rows";

const TITLE_WORDS =
  /\b(?:(?:week|unit|list|lesson|chapter|term|year|grade|set) ?\d|spellings|spelling (?:list|test)|vocab|vocabulary|word ?list|homework)/i;

function isPlainWord({ text }: Row): boolean {
  return /^[\p{L}\p{M}'’-]+$/u.test(text);
}

function soleCell({ cells }: Row): string | undefined {
  const filled = cells.filter(Boolean);
  return filled.length === 1 ? filled[0] : undefined;
}

function hasSeveralParts(row: Row): boolean {
  return soleCell(row) === undefined || splitClue(row.text)[1] !== "";
}

/** A first line that is a phrase, and unlike every line below it. */
function standsOut(first: Row, rest: Row[]): boolean {
  if (!/^\p{Lu}.* /u.test(first.text) || rest.length < 2) return false;
  const [second] = rest;
  const setOff = second !== undefined && second.line > first.line + 1;
  const unbroken = rest.every(({ line }, index) => line === (second?.line ?? 0) + index);
  const lowercase = rest.every(({ text }) => !/^\p{Lu}/u.test(text));
  return (
    (setOff && unbroken && lowercase) || ((setOff || lowercase) && rest.every(hasSeveralParts))
  );
}

/** Whether a row looks like a title or heading. A plain word on a line of its own never does. */
export function looksLikeTitle(row: Row, { rows, header }: Layout, colonClues: boolean): boolean {
  if (rows.length === 1 || isPlainWord(row)) return false;
  if (header) return row.line < header.line;
  const text = soleCell(row);
  if (text === undefined) return false;
  if (/^#+\s|^(?:name|date):? *___/i.test(text)) return true;
  // In a "word: clue" list, a later "word:" is a word whose clue is missing.
  if (text.endsWith(":")) return row === rows[0] || !colonClues || text.includes(" ");
  if (row !== rows[0] || hasSeveralParts(row)) return /^(?:week|unit|lesson) \d+$/i.test(text);
  return (
    TITLE_WORDS.test(text) || /^\p{Lu}.* [wW]ords$/u.test(text) || standsOut(row, rows.slice(1))
  );
}
