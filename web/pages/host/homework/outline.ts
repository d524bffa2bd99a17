// A list as homework sees it. Each row may name its `unit` (a week or lesson) and its `group`, which
// is called a part here, since it need not be a group of any class.

import type { Entry } from "#common/lists/entry";
import { readHeadings } from "#common/lists/read";
import { entriesOn, isEntry, playedOnce, type Row } from "#common/lists/table";
import type { SharedList } from "#common/protocol/views";
import type { ListDraft } from "../../lists/list-draft";

/** With `scheme`, it is a year of the spelling scheme: its parts are levels, and it is never set whole. */
export type WordList = Omit<SharedList, "entries"> & Pick<ListDraft, "scheme">;

export interface Outline extends WordList {
  rows: Row[];
  units: string[];
  parts: string[];
}

/** How a list is named in what is saved: a year of the scheme by its id, any other by its name. */
export const keyOf = ({ name, scheme }: WordList): string => scheme?.id ?? name;

export function ruleOf({ scheme }: Outline, unit: string | undefined): string | undefined {
  return scheme?.units.find(({ name }) => name === unit)?.rule;
}

export function outlineOf(list: WordList): Outline {
  // Release 3 kept weeks as heading rows. Only a list that is opened on the form is converted.
  const hasHeadings = list.table.rows.some(({ leftOut }) => leftOut === "heading");
  const { table } = hasHeadings ? readHeadings(list.table, list.language) : list;
  const rows = table.rows.filter((row) => isEntry(row) && row.cells.length > 0);
  const namesOf = (key: "unit" | "group"): string[] => [
    ...new Set(rows.flatMap((row) => row[key] ?? [])),
  ];
  return { ...list, rows, units: namesOf("unit"), parts: namesOf("group") };
}

/** Words that are in no part are everyone's. A week that is wholly unticked is still there to be set. */
export function entriesFor(
  { table, language, rows }: Outline,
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
