// A list as homework sees it: its weeks and its parts, which are stored on its rows.

import type { Entry } from "#common/lists/entry";
import { readHeadings } from "#common/lists/read";
import { entriesOn, isEntry, playedOnce, type Row } from "#common/lists/table";
import type { SharedList } from "#common/protocol/views";
import type { ListDraft } from "../../lists/list-draft";

export type WordList = Omit<SharedList, "entries"> & Pick<ListDraft, "scheme">;

/** What a group's choice, or a class's place, knows a list by. */
export const keyOf = ({ name, scheme }: WordList): string => scheme?.id ?? name;

export function ruleOf({ list }: Outline, unit: string | undefined): string | undefined {
  return list.scheme?.units.find(({ name }) => name === unit)?.rule;
}

export interface Outline {
  list: WordList;
  rows: Row[];
  units: string[];
  /** The list's own groups, whose names need not be a class's. */
  parts: string[];
}

export function outlineOf(list: WordList): Outline {
  // A group's own list is not opened on the form, so it may still have release 3's headings.
  const hasHeadings = list.table.rows.some(({ leftOut }) => leftOut === "heading");
  const { table } = hasHeadings ? readHeadings(list.table, list.language) : list;
  const rows = table.rows.filter((row) => isEntry(row) && row.cells.length > 0);
  const namesOf = (key: "unit" | "group"): string[] => [
    ...new Set(rows.flatMap((row) => row[key] ?? [])),
  ];
  return { list, rows, units: namesOf("unit"), parts: namesOf("group") };
}

/** Words that are in no part are everyone's. A week that is wholly unticked is still there to be set. */
export function entriesFor(
  { list: { table, language }, rows }: Outline,
  unit?: string,
  parts?: string[],
): Entry[] {
  const own = rows.filter(
    (row) => (!unit || row.unit === unit) && (!parts || !row.group || parts.includes(row.group)),
  );
  const isWhollyOut = unit !== undefined && own.every(({ leftOut }) => leftOut);
  const entries = own.flatMap((row) => {
    const found = entriesOn(
      isWhollyOut && row.leftOut === "unticked" ? { ...row, leftOut: undefined } : row,
      table,
      language,
    );
    return "key" in found ? [] : found;
  });
  return playedOnce(entries, language);
}
