// Teachers' shorthand for a word's other forms: content(e), beau / belle, die Adresse, -n.

import { hasLetter, wordsIn } from "./cells";
import type { Entry } from "./entry";

const ENDING = "(?:¨-?\\p{L}{0,8}|-¨?\\p{L}{1,8})";
const ENDS_WORD = new RegExp(`^(.*\\p{L})(?:, ?| ?\\(| ?/ ?)(${ENDING})\\)?$`, "u");
const SHORT_ENDING = /^(.*\p{L})\/(\p{L}{1,2})$/u;
/** Not one of a run of endings, such as "-ing, -ed", and not inside quotes. */
const ENDING_IN_LINE = new RegExp(
  `^([^"\\t,;]*\\s)?(\\p{L}+), (${ENDING})(?= *$|[\\t;:|]|,(?! -)| [-–—=(])`,
  "u",
);
/** Letters in brackets that touch a word. */
const OPTIONAL = /\((\p{L}+)\)(?=\p{L})|([\p{L}])((?:\(\p{L}+\))+)/gu;

/** Puts an ending in brackets, so that its comma and its hyphen do not cut the line. */
export function withEndingBracketed(line: string): string {
  return line.includes(", ") ? line.replace(ENDING_IN_LINE, "$1$2 ($3)") : line;
}

/** "le/la professeur" shares its last word, and "le chanteur/la chanteuse" shares none. */
function alternativesIn(text: string): string[] {
  const parts = text.split("/");
  if (!parts.every(hasLetter)) return [text];
  const sharesWords = wordsIn(parts[0]) === 1 && text.includes(" ") && !/ \/|\/ /.test(text);
  if (!sharesWords) return parts.map((part) => part.trim());
  const words = text.split(" ").map((word) => word.split("/"));
  return (words[0] ?? []).map((_, at) => words.map((ways) => ways[at] ?? ways[0]).join(" "));
}

function withAndWithout(text: string): string[] {
  const whole = text.replace(OPTIONAL, (found) => found.replace(/[()]/g, ""));
  return [text.replace(OPTIONAL, "$2"), whole];
}

export function hasNotation(cell: string): boolean {
  return /[/(¨-]/.test(cell) && entriesWritten(cell, "")[0]?.word !== cell;
}

/** With a clue, the forms are one entry. With none, each is a word to learn. */
export function entriesWritten(cell: string, given: string): Entry[] {
  const [, stem = cell, ending] = ENDS_WORD.exec(cell) ?? SHORT_ENDING.exec(cell) ?? [];
  const marked = ending?.replace(/^\p{L}/u, "-$&");
  const clue = marked && given ? `${given} (${marked})` : (marked ?? given);
  const [word = stem, ...also] = new Set(alternativesIn(stem).flatMap(withAndWithout));
  return clue ? [{ word, clue, also }] : [word, ...also].map((word) => ({ word }));
}
