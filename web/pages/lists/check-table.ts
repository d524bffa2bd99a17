import type { Language } from "../../../worker/common/alphabets";
import { entriesOn, type ListTable, type Row } from "../../../worker/common/list-table";

interface Check {
  /** Those that will be played. */
  words: string[];
  /** The places of the rows that cannot be. */
  toMend: number[];
}

/** Shared by all that show the table, so that only a row that has changed is checked again, and once. */
let known = { key: "", rows: new WeakMap<Row, ReturnType<typeof entriesOn>>() };

export function checkTable(table: ListTable, language: Language): Check {
  const key = `${table.wordColumn} ${table.clueColumn} ${language}`;
  if (known.key !== key) known = { key, rows: new WeakMap() };
  const check: Check = { words: [], toMend: [] };
  table.rows.forEach((row, at) => {
    const found = known.rows.get(row) ?? entriesOn(row, table, language);
    known.rows.set(row, found);
    if ("key" in found) check.toMend.push(at);
    else check.words.push(...found.map(({ word }) => word));
  });
  return check;
}
