// Which rows of a list belong to each of its headings.

import { isEntry, type ListTable, type Row } from "../../../worker/common/list-table";
import { UNIT_NUMBER } from "../../../worker/common/lists/names";

export function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(", ");
}

/** By each heading's place, the places of its entries. A numbered one, such as a week, has the headings within it too. */
export function sectionsOf({ rows }: ListTable): Map<number, number[]> {
  const sections = new Map<number, number[]>();
  const lastWeek = rows
    .map((row) => row.leftOut === "heading" && UNIT_NUMBER.test(textOf(row)))
    .lastIndexOf(true);
  const earlierNames = new Set<string>();
  let [week, part]: (number[] | undefined)[] = [];
  for (const [at, row] of rows.entries()) {
    if (isEntry(row)) for (const section of [week, part]) section?.push(at);
    if (row.leftOut !== "heading") continue;
    const [name, section] = [textOf(row), []];
    sections.set(at, section);
    if (at < lastWeek) earlierNames.add(name);
    // After the last week, a heading that no other week has begins something else.
    if (at > lastWeek + 1 && !earlierNames.has(name)) week = undefined;
    [week, part] = UNIT_NUMBER.test(name) ? [section, undefined] : [week, section];
  }
  return sections;
}
