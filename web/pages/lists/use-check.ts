import { useRef } from "preact/hooks";
import type { Language } from "../../../worker/common/alphabets";
import { entriesOn, type ListTable, type Row } from "../../../worker/common/list-table";

interface Check {
  /** Those that will be played. */
  words: string[];
  /** The places of the rows that cannot be. */
  toMend: number[];
}

/** Only a row that has changed is checked again. */
export function useCheck(table: ListTable, language: Language): Check {
  const known = useRef({ key: "", rows: new WeakMap<Row, ReturnType<typeof entriesOn>>() });
  const key = `${table.wordColumn} ${table.clueColumn} ${language}`;
  if (known.current.key !== key) known.current = { key, rows: new WeakMap() };
  const check: Check = { words: [], toMend: [] };
  table.rows.forEach((row, at) => {
    const found = known.current.rows.get(row) ?? entriesOn(row, table, language);
    known.current.rows.set(row, found);
    if ("key" in found) check.toMend.push(at);
    else check.words.push(...found.map(({ word }) => word));
  });
  return check;
}
