// What a tick or a click does to a list's table.

import {
  isEntry,
  type ListTable,
  pairOf,
  type Row,
  withPair,
  withRepeatsOut,
} from "#common/lists/table";
import type { Language } from "#common/text/languages";

export function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(", ");
}

export function withRows(table: ListTable, places: number[], change: (row: Row) => Row): ListTable {
  const rows = [...table.rows];
  for (const at of places) {
    const row = rows[at];
    if (row) rows[at] = { ...change(row), was: row.line ? (row.was ?? row) : undefined };
  }
  return { ...table, rows };
}

/** A line that was taken for a remark comes back as a word, whichever column it was in. */
export function ticked(row: Row, table: ListTable, isOn: boolean): Row {
  if (!isOn) return isEntry(row) ? { ...row, leftOut: "unticked" } : row;
  if (isEntry(row) || row.cells.filter(Boolean).length > 1) return { ...row, leftOut: undefined };
  return withPair({ ...row, cells: [], leftOut: undefined }, table, [textOf(row), ""]);
}

export function withAllTicked(
  table: ListTable,
  places: number[],
  isOn: boolean,
  language: Language,
): ListTable {
  const all = withRows(table, places, (row) => ticked(row, table, isOn));
  return isOn ? withRepeatsOut(all, language) : all;
}

/** Puts another table's rows in at this place, as if they had been typed there, in that row's week and group. */
export function withRowsAdded(
  table: ListTable,
  added: ListTable,
  at: number,
  beside?: Row,
): ListTable {
  const rows = added.rows.map(
    ({ line, was, unit = beside?.unit, group = beside?.group, ...row }): Row => {
      const cells = isEntry(row)
        ? withPair({ cells: [] }, table, pairOf(row, added)).cells
        : row.cells;
      return { ...row, cells, unit, group };
    },
  );
  return { ...table, rows: [...table.rows.slice(0, at), ...rows, ...table.rows.slice(at)] };
}

/** Repeats the edits made to `now` on a row that has been read anew, if the two share a word. */
function withEdit(row: Row, now: Row, table: ListTable): Row {
  const { was = now } = now;
  const [[word, clue], [newWord, newClue]] = [pairOf(was, table), pairOf(now, table)];
  const [own, ownClue] = pairOf(row, table);
  if (own !== word && own !== clue && ownClue !== word) return row;
  const edited = (cell: string): string =>
    cell === word ? newWord : cell === clue ? newClue : cell;
  const changed = (["leftOut", "unit", "group", "notation"] as const).filter(
    (key) => now[key] !== was[key],
  );
  return {
    ...withPair(row, table, [edited(own), edited(ownClue)]),
    ...Object.fromEntries(changed.map((key) => [key, now[key]])),
    was: row.was ?? row,
  };
}

/** The table with rows that have been read anew. An edit follows its line, and a row added by hand stays. */
export function withEditsOf(table: ListTable, read: Row[]): ListTable {
  const edits = new Map<number | undefined, Row[]>();
  for (const row of table.rows.filter(({ was }) => was)) {
    if (!edits.get(row.line)?.push(row)) edits.set(row.line, [row]);
  }
  const rows = read.map((row) =>
    (edits.get(row.line) ?? []).reduce((each, now) => withEdit(each, now, table), row),
  );
  return { ...table, rows: [...rows, ...table.rows.filter(({ line }) => !line)] };
}
