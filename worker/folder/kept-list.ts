// What is stored of a word list, and what is shown of it.

import { sha256 } from "hono/utils/crypto";
import type { Answer } from "#common/lists/choices";
import type { Entry } from "#common/lists/entry";
import { type Line, linesOf } from "#common/lists/lines";
import { readList, readText } from "#common/lists/read";
import {
  bareTable,
  csvOf,
  entriesIn,
  type ListTable,
  pairOf,
  requirePlayable,
  requireTable,
  tableOf,
} from "#common/lists/table";
import { LIMITS } from "#common/protocol/limits";
import type { Reading } from "#common/protocol/list-schemas";
import { refusal } from "#common/protocol/refusal";
import type { Doubt, GivenList, KeptList, SharedList } from "#common/protocol/views";
import type { Language } from "#common/text/languages";

/** What storage versions 1 and 2 kept. It is parsed on each use, until the list is next saved. */
interface OldText {
  language: Language;
  words: string;
  /** `titles` are the lines that the teacher unticked, and `kept` those ticked. */
  reading?: Reading & { titles?: string[]; kept?: string[] };
}

export type StoredList = { language: Language; table: ListTable } | OldText;

export async function versionOf(list: StoredList): Promise<string> {
  return (await sha256(JSON.stringify(list))) ?? "";
}

export function toStore({ words, reading, entries, table, language }: GivenList): {
  list: StoredList;
  doubts?: Doubt[];
} {
  const [field, other] = Object.entries({ words, entries, table }).flatMap(([name, form]) =>
    form === undefined ? [] : name,
  );
  if (field && other) throw refusal("notBoth", { field, other });
  const read =
    words === undefined ? undefined : requirePlayable(readList(words, { language, reading }));
  const rows = read ? bareTable(read.table) : entries ? tableOf(entries) : table;
  if (!rows) throw refusal("missingField", { field: "words" });
  if (rows.rows.length > LIMITS.listRows) throw refusal("tooManyRows", { limit: LIMITS.listRows });
  requireTable(rows, language);
  return { list: { table: rows, language }, doubts: read?.doubts };
}

/** Old `titles` and `kept` hold lines without their numbering, and old lists had no notation. */
function readOldText({
  words,
  reading: { titles = [], kept = [], ...layout } = {},
  language,
}: OldText): ListTable {
  const keyOf = (text: string): string => text.replace(/\d{1,4}[.)]\s|^[^\p{L}\d]+|[\s,*]/gu, "");
  const [unticked, ticked] = [new Set(titles.map(keyOf)), new Set(kept.map(keyOf))];
  const lines = linesOf(words);
  const among = (keys: Set<string>): Line[] =>
    lines.filter(({ text, raw }) => keys.has(keyOf(text)) || keys.has(keyOf(raw)));
  const untickedLines = among(unticked);
  const reading = {
    ...layout,
    notation: false,
    hiddenLines: untickedLines.map(({ line }) => line),
  };
  const isRun = readText(words, language, reading).layout.separates === "words";
  const answers = among(ticked).map(({ text }): [string, Answer] => [
    text.trim(),
    /:\s*$/.test(text) ? "word" : isRun ? "words" : "clue",
  ]);
  const outAnswers = untickedLines.map(({ text }): [string, Answer] => [text.trim(), "out"]);
  return bareTable(
    readText(words, language, { ...reading, answers: [...answers, ...outAnswers] }).table,
  );
}

const tableIn = (list: StoredList): ListTable => ("table" in list ? list.table : readOldText(list));

export function entriesOf(list: StoredList): Entry[] {
  return entriesIn(tableIn(list), list.language).entries;
}

export function opened(name: string, list: StoredList): KeptList {
  const { language } = list;
  const table = tableIn(list);
  const { entries } = entriesIn(table, language);
  if ("table" in list) return { name, language, table, entries, words: csvOf(entries, language) };
  const { titles, kept, ...layout } = list.reading ?? {};
  return {
    name,
    language,
    table,
    entries,
    words: list.words,
    reading: { ...layout, notation: false },
  };
}

/** A colleague sees the rows that its owner sees, and none of the other columns. */
export function shown({ name, language, entries, table }: KeptList): SharedList {
  const rows = table.rows.map((row) => ({
    ...row,
    cells: row.cells.length === 1 ? row.cells : pairOf(row, table),
  }));
  return { name, language, entries, table: { rows, wordColumn: 1, clueColumn: 2 } };
}
