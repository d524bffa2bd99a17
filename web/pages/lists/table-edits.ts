// What a tick or a click does to a list's table.

import { type ListTable, pairOf, type Row, withPair } from "../../../worker/common/list-table";

export function isEntry({ leftOut }: Row): boolean {
  return !leftOut || leftOut === "unticked" || leftOut === "repeat";
}

export function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(", ");
}

export function withRows(table: ListTable, places: number[], change: (row: Row) => Row): ListTable {
  const rows = [...table.rows];
  for (const at of places) if (rows[at]) rows[at] = change(rows[at]);
  return { ...table, rows };
}

/** A line that was taken for a title comes back as a word, whichever column it was in. */
export function ticked(row: Row, table: ListTable, isOn: boolean): Row {
  if (!isOn) return row.leftOut ? row : { ...row, leftOut: "unticked" };
  if (isEntry(row) || row.cells.filter(Boolean).length > 1) return { cells: row.cells };
  return withPair({ cells: [] }, table, [textOf(row), ""]);
}

/** The places of the entries from `start` up to the next heading. */
export function entriesUnder({ rows }: ListTable, start: number): number[] {
  const places: number[] = [];
  for (let at = start; at < rows.length && rows[at]?.leftOut !== "heading"; at++) {
    if (rows.slice(at, at + 1).every(isEntry)) places.push(at);
  }
  return places;
}

/** A repeat is ticked along with its group only if the word is in play nowhere else. */
export function withGroupTicked(table: ListTable, places: number[], isOn: boolean): ListTable {
  const wordOn = (row: Row): string => pairOf(row, table)[0].toLowerCase();
  const inPlay = new Set(table.rows.filter(({ leftOut }) => !leftOut).map(wordOn));
  return withRows(table, places, (row) => {
    if (isOn && row.leftOut === "repeat" && inPlay.has(wordOn(row))) return row;
    inPlay.add(wordOn(row));
    return ticked(row, table, isOn);
  });
}
