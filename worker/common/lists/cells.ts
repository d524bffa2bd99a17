// Cuts a line into cells. A "run" is several words on one line: "cat, dog, pig".

import Papa from "papaparse";
import { LIMITS } from "#common/protocol/limits";
import { AND } from "./names";

/** " - ", ": ", " = " or a long dash. A hyphen inside a word and the colon of 12:00 are neither. */
const CLUE_MARK = /\s(?:[-–—=]+>?|>)(?:\s|$)|[—=→]|–(?=[^\s–]*\s)|:(?!\d|\/\/)|\b-\s|\s-(?=\p{L})/u;
const BRACKETED = /\s\/[^/\s][^/]{0,40}\/|\([^()]{0,200}\)/g;
const GRAMMAR =
  "(?:(?:n[mf]?|vb?|adj|adv|prep|conj|pron|det|phr|[mfuc]|pl|noun|verb|adjective|adverb|preposition|conjunction|pronoun|plural|phrasal|phrase)\\b[. ,/&]{0,3}){1,4}";
const NOTE = `\\(${GRAMMAR}\\)|\\/[^/\\s][^/]{0,40}\\/|\\[[^\\]]{1,40}\\]`;
/** Where a part of speech or a pronunciation follows a word. */
export const NOTE_AFTER = new RegExp(
  `\\s(?:${NOTE}|(?:n|v|adj|adv)\\.)(?!\\S| \\d)|\\(${GRAMMAR}\\)$`,
);
export const ONLY_NOTE = new RegExp(`^(?:${NOTE}|${GRAMMAR})$`, "i");

export const wordsIn = (cell = ""): number => cell.match(/\S+/g)?.length ?? 0;
export const hasLetter = (cell = ""): boolean => /\p{L}/u.test(cell);
const unquoted = (cell: string): string => cell.trim().replace(/^["“]([^"“”]*)["”]$/, "$1");

/** An empty delimiter cuts at a `CLUE_MARK`. A stray quote counts as plain text. */
export function cut(text: string, delimiter: string): string[] {
  if (!delimiter) return splitClue(text);
  if (delimiter === " ") return text.trim().split(/ +/);
  const inner = delimiter === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
  const parsed = inner.includes('"') && Papa.parse<string[]>(inner, { delimiter, newline: "\n" });
  const cells = parsed && parsed.errors.length === 0 && parsed.data[0];
  if (!cells) return inner.split(delimiter).map(unquoted);
  return cells.map((cell) => (/^\s/.test(cell) ? unquoted(cell) : cell.trim()));
}

export function clueMarkIn(text: string): RegExpExecArray | null {
  if (/^[a-z]*$/.test(text)) return null;
  return CLUE_MARK.exec(text.replace(BRACKETED, (part) => "x".repeat(part.length)));
}

/** "word - clue", "word: clue" or "word (clue)". */
export function splitClue(line: string): [word: string, clue: string] {
  const text = unquoted(line);
  const { index = 0, 0: mark } = clueMarkIn(text) ?? {};
  if (mark) return [unquoted(text.slice(0, index)), unquoted(text.slice(index + mark.length))];
  const bracket = text.endsWith(")") && !NOTE_AFTER.test(text) ? text.indexOf(" (") : -1;
  return bracket > 0 ? [text.slice(0, bracket), text.slice(bracket + 2, -1)] : [text, ""];
}

/** The line's delimiter: "" for a `CLUE_MARK`, and undefined if it has one cell. */
export function breakIn(text: string): string | undefined {
  // A tab divides columns, except between the words of "Red: cat dog pig".
  if (text.includes("\t"))
    return /^[^\t]{1,40}(?::| [-–]) [^\t ]+\t[^\t ]+\t/.test(text) ? "" : "\t";
  const line = text.replace(/(^|[,;])"(?:[^"]|"")*"/g, "$1").replace(BRACKETED, "()");
  const delimiter = /;(?=\S)|\|/.exec(line) ?? /[;,]/.exec(line);
  const mark = clueMarkIn(line);
  if (!mark) return delimiter?.[0] ?? (line.endsWith(" ()") ? "" : / \/ /.exec(line)?.[0]);
  // A clue's mark wins over a typed ", ", but not over the bare comma of a CSV file.
  const isTyped = delimiter?.[0] === "," && line[delimiter.index + 1] === " ";
  return delimiter && delimiter.index < mark.index && !isTyped ? delimiter[0] : "";
}

/** The words of a run. The last of "otter, badger and heron." is written as in a sentence. */
export function runIn(text: string): string[] {
  const parts = text.match(/(?:\([^()]{0,200}\)|[^,;|\t])+/g) ?? [];
  const items = parts.map(unquoted).filter(Boolean);
  const last = items.pop()?.replace(/^([^.]+)\.$/, "$1") ?? "";
  const isJoined = items.length > 0 && !items.some((item) => AND.test(item));
  const joined = /^(?:and|or|&) (.*)/.exec(last)?.slice(1) ?? last.split(AND);
  return [...items, ...(isJoined ? joined : [last])].filter(Boolean);
}

/** Several items, and few of them long. */
export function isRun(text: string, least: number = 2): boolean {
  const items = runIn(text).filter(hasLetter);
  const long = items.filter((item) => wordsIn(splitClue(item)[0]) > 2);
  return items.length >= least && long.length * 3 < items.length;
}

/** The filled cells of each column. */
export function columnsOf(rows: string[][], least: number = 0): string[][] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), least);
  return Array.from({ length: Math.min(width, LIMITS.listColumns) }, (_, at) =>
    rows.map((row) => row[at] ?? "").filter(Boolean),
  );
}

/** The share of these that pass the test, from 0 to 1. */
export function shareOf<Each>(all: Each[], test: (each: Each, at: number) => unknown): number {
  return all.filter(test).length / Math.max(1, all.length);
}

export function tally<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  return [...tally(values)].sort(([, a], [, b]) => b - a)[0]?.[0];
}
