// What a tick or a click does to a list's table.

import type { Language } from "../../../worker/common/alphabets";
import {
  type ListTable,
  pairOf,
  type Row,
  repeatSpotter,
  withPair,
} from "../../../worker/common/list-table";
import { UNIT_NUMBER } from "../../../worker/common/lists/names";
import { readList } from "../../../worker/common/lists/read";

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
  if (isEntry(row) || row.cells.filter(Boolean).length > 1) return { ...row, leftOut: undefined };
  return withPair({ cells: [] }, table, [textOf(row), ""]);
}

export function withNotation(table: ListTable, notation: boolean): ListTable {
  const rows = table.rows.map((row) => (row.notation === undefined ? row : { ...row, notation }));
  return { ...table, rows };
}

/** Where a heading's rows end. A numbered one, such as a week, has the headings within it too. */
function endOf({ rows }: ListTable, heading: number): number {
  const headings = rows.flatMap((row, at) =>
    row.leftOut === "heading" ? { at, text: textOf(row) } : [],
  );
  const isWeek = ({ text }: { text: string }): boolean => UNIT_NUMBER.test(text);
  const later = headings.filter(({ at }) => at > heading);
  if (!headings.some((each) => each.at === heading && isWeek(each)))
    return later[0]?.at ?? rows.length;
  // After the last week, a heading that no other week has begins something else.
  const isNew = ({ at, text }: { at: number; text: string }): boolean =>
    at > heading + 1 && !headings.some((other) => other.at < heading && other.text === text);
  return (later.find(isWeek) ?? later.find(isNew))?.at ?? rows.length;
}

/** The places of the entries that belong to the heading in this place. */
export function entriesUnder(table: ListTable, heading: number): number[] {
  return table.rows
    .slice(heading + 1, endOf(table, heading))
    .flatMap((row, offset) => (isEntry(row) ? heading + 1 + offset : []));
}

/** Of the rows in these places, unticks those whose word is in play already. */
export function withoutRepeats(table: ListTable, places: number[], language: Language): ListTable {
  const [isRepeat, isNew] = [repeatSpotter(language), new Set(places)];
  for (const [at, row] of table.rows.entries())
    if (!row.leftOut && !isNew.has(at)) isRepeat(pairOf(row, table));
  return withRows(table, places, (row) =>
    !row.leftOut && isRepeat(pairOf(row, table)) ? { ...row, leftOut: "repeat" } : row,
  );
}

/** Its repeats too, or other columns, in which they repeat nothing, would bring them back. */
export function withGroupUnticked(table: ListTable, places: number[]): ListTable {
  return withRows(table, places, (row) => (isEntry(row) ? { ...row, leftOut: "unticked" } : row));
}

export function withGroupTicked(table: ListTable, places: number[], language: Language): ListTable {
  const wereOut = places.filter((at) => table.rows[at]?.leftOut);
  const allTicked = withRows(table, wereOut, (row) => ticked(row, table, true));
  return withoutRepeats(allTicked, wereOut, language);
}

/** Lines that are pasted into a word's field become rows: below it, or in its place if it is to be replaced. */
export function withLinesPasted(
  table: ListTable,
  { at, replaces }: { at: number; replaces: boolean },
  text: string,
  language: Language,
): ListTable {
  const pasted = readList(text, { language }).table;
  const added = pasted.rows.map((row) =>
    isEntry(row)
      ? {
          ...withPair({ cells: [] }, table, pairOf(row, pasted)),
          notation: row.notation,
          also: row.also,
        }
      : row,
  );
  const start = replaces ? at : at + 1;
  const rows = [...table.rows.slice(0, start), ...added, ...table.rows.slice(at + 1)];
  const places = added.map((_, offset) => start + offset);
  return withoutRepeats({ ...table, rows }, places, language);
}
