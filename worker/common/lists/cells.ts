// Cuts a line into cells.

import Papa from "papaparse";
import { anyOf } from "./list-words";

/** " - ", ": ", " = " or a long dash. A hyphen inside a word and the colon of 12:00 are neither. */
const CLUE_MARK = /\s[-–—=]+>?(?:\s|$)|[—=→]|–(?=[^\s–]*\s)|:(?!\d|\/\/)|\b-\s|\s-(?=\p{L})/u;
const BRACKETED = /\s\/[^/\s][^/]{0,40}\/|\([^()]{0,200}\)/g;
const GRAMMAR =
  "(?:(?:n[mf]?|vb?|adj|adv|prep|conj|pron|det|phr|[mfuc]|pl|noun|verb|adjective|adverb|preposition|conjunction|pronoun|plural|phrasal|phrase)\\b[. ,/&]{0,3}){1,4}";
const NOTE = `\\(${GRAMMAR}\\)|\\/[^/\\s][^/]{0,40}\\/|\\[[^\\]]{1,40}\\]`;
/** Where a part of speech or a pronunciation follows a word. */
export const NOTE_AFTER = new RegExp(`\\s(?:${NOTE}|(?:n|v|adj|adv)\\.)(?!\\S)|\\(${GRAMMAR}\\)$`);
export const ONLY_NOTE = new RegExp(`^(?:${NOTE}|${GRAMMAR})$`, "i");
const JOINER = new RegExp(`(?:^| )${anyOf("and")} (?=\\S)`);

export const wordsIn = (cell = ""): number => cell.match(/\S+/g)?.length ?? 0;
export const hasLetter = (cell = ""): boolean => /\p{L}/u.test(cell);
const unquoted = (cell: string): string => cell.trim().replace(/^["“]([^"“”]*)["”]$/, "$1");

/** With no delimiter, it is cut at the mark of a clue. A stray quote counts as plain text. */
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

/** Items with commas between, and few of them long. */
export function isRun(text: string, least: number = 2): boolean {
  const items = text.split(",").filter(hasLetter);
  const long = items.filter((item) => wordsIn(item.replace(JOINER, " ")) > 2);
  return items.length >= least && long.length * 3 < items.length;
}

/** The last of "otter, badger and heron." is written as in a sentence. */
export function runOf(cells: string[]): string[][] {
  const [items, last = ""] = [cells.slice(0, -1), cells[cells.length - 1]];
  const ending = last.replace(/^([^.]+)\.$/, "$1");
  const isJoined = items.length > 0 && !items.some((item) => JOINER.test(item));
  const joined = /^(?:and|or|&) (.*)/.exec(ending)?.slice(1) ?? ending.split(JOINER);
  return [...items, ...(isJoined ? joined : [ending])].filter(Boolean).map(splitClue);
}
