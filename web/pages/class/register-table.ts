// Reuses the word lists' table for a register, with a name as the word and a group as the clue.

import { pairOf, tableOf } from "#common/lists/table";
import { LIMITS } from "#common/protocol/limits";
import { reason } from "#common/protocol/refusal";
import { withoutInvisibles } from "#common/text/names";
import { fitsIn, tidy } from "#common/text/text";
import { plural, t } from "#i18n";
import type { TableKind } from "../lists/table-kind";
import { type NameAnswer, readRegister } from "./read-register";
import type { NameRole } from "./register-columns";

export const NAME_ANSWERS: [NameAnswer, string][] = [
  ["pupil", t`A pupil`],
  ["group", t`A group`],
  ["out", t`Left out`],
];

export const NAME_ROLES: [NameRole, string][] = [
  ["given", t`Name, or first name`],
  ["middle", t`Middle of the name`],
  ["family", t`Last name`],
  ["more", t`More pupils`],
  ["members", t`Pupils, under their group’s name`],
  ["group", t`Group`],
  ["nothing", t`Nothing`],
];

/** Sets a column's role. A column that had that role swaps with it, as for reversed names. */
export function withNameRole(
  old: NameRole[],
  place: number,
  role: NameRole,
  columns: string[][],
): NameRole[] {
  const was = old[place] ?? "nothing";
  return columns.map((cells, at) => {
    const own = old[at] ?? "nothing";
    if (at === place) return role;
    if (role === "more" || role === "members")
      return own !== "group" && cells.every((cell) => /^\D+$|\s/.test(cell)) ? role : own;
    const isRival = own === role && (role === "given" || role === "group" || was === "given");
    return isRival ? (was === "more" || was === "members" ? "nothing" : was) : own;
  });
}

/** The table's labels and checks, for a class that has `known` pupils already. */
export function registerKind(known: number): TableKind {
  const limit = LIMITS.nameLength;
  return {
    title: t`The pupils`,
    columns: { word: t`Name`, clue: t`Group` },
    tickLabel: (row, text) => t`Add row ${row}: ${text}`,
    ready: (count) => plural(count, { one: "# pupil", other: "# pupils" }),
    tooMany: (count) =>
      known + count > LIMITS.pupils ? reason("tooManyPupils", { limit: LIMITS.pupils }) : undefined,
    entriesOn(row, columns) {
      const [word = "", clue = ""] = pairOf(row, columns).map((cell) =>
        tidy(withoutInvisibles(cell)),
      );
      if (row.leftOut || word + clue === "") return [];
      if (!word || !fitsIn(word, limit)) return reason("labelLength", { label: "name", limit });
      if (!fitsIn(clue, limit)) return reason("labelLength", { label: "group", limit });
      return [{ word, clue: clue || undefined }];
    },
    read: (pasted) => ({ ...tableOf([]), rows: readRegister(pasted).rows }),
  };
}
