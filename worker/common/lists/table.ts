// A list as a table. Once text has been read into one, this is what is kept, shared and played.

import { LIMITS } from "#common/protocol/limits";
import { pick } from "#common/protocol/pick";
import { type LineProblem, type Reason, Refusal, reason } from "#common/protocol/refusal";
import { csvLines } from "#common/text/csv";
import { languageName } from "#common/text/language-name";
import type { Language } from "#common/text/languages";
import { fitsInBytes } from "#common/text/text";
import { clean, type Entry, isSameWord, readEntry, wordKey } from "./entry";
import { entriesWritten } from "./notation";

/** A week (`unit`) and group of a list. */
export type Part = Pick<Entry, "unit" | "group">;

/** Why a row is not played. Release 3 kept weeks and groups as `heading` rows: see `readHeadings`. */
export type LeftOut = "heading" | "header" | "remark" | "repeat" | "unticked";

export interface Row extends Part, Pick<Entry, "kind"> {
  cells: string[];
  leftOut?: LeftOut;
  /** Whether its word's brackets and slashes are read as other forms. Absent if it came with none. */
  notation?: boolean;
  /** Other forms of its word that were given one by one. */
  also?: string[];
  /** Where it was in the text that it was read from. */
  line?: number;
  /** What it was read as, if it has been edited since. */
  was?: Row;
}

/** Columns are counted from 1. */
export interface ListTable {
  rows: Row[];
  wordColumn: number;
  clueColumn: number;
}

export interface Played {
  entries: Entry[];
  problems: LineProblem[];
}

export type Columns = Omit<ListTable, "rows">;

/** In our CSV, it marks a word that is there twice on purpose. */
const MEANT_REPEAT = "play again";
/** In our CSV, it separates a word's other forms. */
export const BETWEEN_FORMS = " | ";
export const OUR_HEADER = /^Word(?: \(.+\))?,Clue(?:,Note(?:,Also(?:,Week,Group)?)?)?$/;

/** Whether it is a word, ticked or not. */
export function isEntry({ leftOut }: Row): boolean {
  return !leftOut || leftOut === "unticked" || leftOut === "repeat";
}

export function pairOf({ cells }: Row, { wordColumn, clueColumn }: Columns): [string, string] {
  return [cells[wordColumn - 1] ?? "", cells[clueColumn - 1] ?? ""];
}

export function withPair(
  row: Row,
  { wordColumn, clueColumn }: Columns,
  [word, clue]: [string, string],
): Row {
  const length = Math.max(row.cells.length, wordColumn, clue ? clueColumn : 0);
  const cellAt = (_: unknown, at: number): string =>
    at + 1 === wordColumn ? word : at + 1 === clueColumn ? clue : (row.cells[at] ?? "");
  const cells = Array.from({ length }, cellAt);
  const also = word === row.cells[wordColumn - 1] ? row.also : undefined;
  return { ...row, cells: cells.some(Boolean) ? cells : [], also };
}

export const partKey = ({ unit = "", group = "" }: Part): string => `${unit}\n${group}`;

/** Says of each word in turn whether it has come before in the same week and group. */
function repeatSpotter(language: Language): (pair: [string, string], part?: Part) => boolean {
  const seen = new Map<string, Entry[]>();
  return ([word, clue], part = {}) => {
    const key = `${partKey(part)}\n${wordKey(word, language)}`;
    const earlier = seen.get(key) ?? [];
    const isRepeat = earlier.some((other) => isSameWord(other, { word, clue }));
    if (!isRepeat && word) seen.set(key, [...earlier.slice(-9), { word, clue }]);
    return isRepeat;
  };
}

/** Unticks each word that its week and group have already, and ticks one that is a repeat no longer. */
export function withRepeatsOut(table: ListTable, language: Language): ListTable {
  const isRepeat = repeatSpotter(language);
  const rows = table.rows.map((row): Row => {
    if (row.leftOut && row.leftOut !== "repeat") return row;
    const isOut = isRepeat(pairOf(row, table), row) && row.cells[2] !== MEANT_REPEAT;
    return isOut === Boolean(row.leftOut) ? row : { ...row, leftOut: isOut ? "repeat" : undefined };
  });
  return { ...table, rows };
}

/** What a game plays. A word that is in several weeks or groups is played once. */
export function playedOnce(entries: Entry[], language: Language): Entry[] {
  const isRepeat = repeatSpotter(language);
  const firstParts = new Map<string, string>();
  return entries.flatMap(({ unit, group, ...entry }) => {
    const [key, part] = [wordKey(entry.word, language), partKey({ unit, group })];
    if (!firstParts.has(key)) firstParts.set(key, part);
    return isRepeat([entry.word, entry.clue ?? ""]) && firstParts.get(key) !== part ? [] : entry;
  });
}

/** As it is sent and kept: without what the reader knew of each line, or cells past the limit. */
export function bareTable(table: ListTable): ListTable {
  const rows = table.rows.map((row) => ({
    cells: row.cells.slice(0, LIMITS.listColumns),
    ...pick(row, "leftOut", "notation", "also", "kind", "unit", "group"),
  }));
  return { ...table, rows };
}

function checked({ word, clue = "", also = [] }: Entry, language: Language): Entry | Reason {
  const entry = readEntry(word, clue, language);
  if ("key" in entry || also.length === 0) return entry;
  if (also.length > LIMITS.otherForms) return reason("tooManyForms", { limit: LIMITS.otherForms });
  const forms: string[] = [];
  for (const other of also.map((form) => readEntry(clean(form), "", language))) {
    if ("key" in other) return other;
    forms.push(other.word);
  }
  return { ...entry, also: forms };
}

/** What a row plays, or why it cannot. None for a row that is unticked, or that has no cells. */
export function entriesOn(row: Row, columns: Columns, language: Language): Entry[] | Reason {
  if (row.leftOut || row.cells.length === 0) return [];
  const [word = "", clue = ""] = pairOf(row, columns).map(clean);
  const written = row.notation
    ? entriesWritten(word.trim(), clue.trim())
    : [{ word, clue, also: row.also }];
  const { kind, unit, group } = row;
  const labels = { ...(kind && { kind }), ...(unit && { unit }), ...(group && { group }) };
  const entries: Entry[] = [];
  for (const entry of written.map((each) => checked(each, language))) {
    if ("key" in entry) return entry;
    entries.push({ ...entry, ...labels });
  }
  return entries;
}

export function entriesIn(
  table: ListTable,
  language: Language,
  limit: number = LIMITS.listEntries,
): Played {
  const played: Played = { entries: [], problems: [] };
  for (const [at, row] of table.rows.entries()) {
    const [found, line] = [entriesOn(row, table, language), row.line || at + 1];
    if ("key" in found) played.problems.push({ line, ...found });
    else played.entries.push(...found);
    if (played.entries.length + played.problems.length > limit) {
      return { entries: [], problems: [{ line, ...reason("tooManyEntries", { limit }) }] };
    }
  }
  if (played.entries.length + played.problems.length === 0)
    played.problems.push({ line: 1, ...reason("emptyList") });
  return played;
}

export function requirePlayable<List extends Played>(list: List): List {
  const { problems } = list;
  const [first] = problems;
  if (!first) return list;
  const values = { line: first.line, problem: first.message, more: problems.length - 1 };
  throw new Refusal({ ...reason("linesToMend", values), problems });
}

export function tableOf(entries: Entry[]): ListTable {
  const rows = entries.map((entry) => ({
    cells: [entry.word, entry.clue ?? ""],
    ...pick(entry, "also", "kind", "unit", "group"),
  }));
  return { rows, wordColumn: 1, clueColumn: 2 };
}

/** Text that reads back to the same entries, and that a spreadsheet runs nothing of. */
export function csvOf(entries: Entry[], language: Language): string {
  const isRepeat = repeatSpotter(language);
  const rows = entries.map(({ word, clue = "", also = [], unit = "", group = "" }) => {
    const note = isRepeat([word, clue], { unit, group }) ? MEANT_REPEAT : "";
    const cells = [word, clue, note, also.join(BETWEEN_FORMS), unit, group];
    return cells.slice(0, unit || group ? 6 : also.length > 0 ? 4 : note ? 3 : 2);
  });
  const words = language === "en" ? "Word" : `Word (${languageName(language, "en")})`;
  const width = rows.reduce((most, { length }) => Math.max(most, length), 2);
  const header = [words, "Clue", "Note", "Also", "Week", "Group"].slice(0, width);
  return `${header}\r\n${csvLines(rows, { quotes: true })}`;
}

/** The entries of a table that came as one, which must all be playable and within a list's limits. */
export function requireTable(table: ListTable, language: Language): Entry[] {
  const { entries } = requirePlayable(entriesIn(table, language));
  if (fitsInBytes(csvOf(entries, language), LIMITS.listBytes)) return entries;
  const tooLarge = { line: 1, ...reason("listTooLarge", { limit: LIMITS.listBytes }) };
  return requirePlayable({ entries, problems: [tooLarge] }).entries;
}

/** What a game plays of entries that came one by one. */
export function requireEntries(entries: Entry[], language: Language): Entry[] {
  return playedOnce(requireTable(tableOf(entries), language), language);
}
