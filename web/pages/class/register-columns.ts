// Proposes what each column of a register is.

import { columnsOf, shareOf, tally, wordsIn } from "#common/lists/cells";
import { GROUP_WORD } from "#common/lists/names";
import { groupRank, isGender, namePartOf, WEAK_GIVEN } from "./register-words";

/** Each cell of `more` is a pupil of its own, and so is each of `members`, under their group. */
export type NameRole = "given" | "middle" | "family" | "more" | "members" | "group" | "nothing";

/** Not a date, a number, an address or a lone initial such as a gender's. */
export const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell) && !/^[a-z]$/i.test(cell);

export function rolesUnder(header: string[]): NameRole[] {
  const parts = header.map(namePartOf);
  const family = parts.indexOf("family");
  const middle = parts.indexOf("particle");
  const whole = parts.indexOf("whole");
  const isGiven = (cell: string, at: number): boolean =>
    parts[at] === "given" || (family >= 0 && WEAK_GIVEN.test(cell));
  const preferred = header.findIndex((cell, at) => isGiven(cell, at) && /^preferred/i.test(cell));
  const given = preferred < 0 ? header.findIndex(isGiven) : preferred;
  // Beside "Vorname" a column called "Name" is the family name, and beside "Surname" the given one.
  const [first, last] = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  const ranks = header.map(groupRank);
  const group = ranks.indexOf(ranks.reduce((best, rank) => Math.max(best, rank), 1));
  return header.map((cell, at) => {
    if (at === first || at === middle || at === last)
      return at === first ? "given" : at === last ? "family" : "middle";
    // A long class is printed in two columns.
    if (cell === header[first] && last < 0) return "more";
    return at === group ? "group" : "nothing";
  });
}

/** For a register with no header. A column that says the same for everyone is the class's, not a name. */
export function likelyRoles(all: string[][], text: string): NameRole[] {
  const wide = all.filter((cells) => cells.filter(Boolean).length > 1);
  const rows = wide.length * 2 > all.length ? wide : all;
  const columns = columnsOf(rows);
  if (columns.length < 2) return ["given"];
  const top = rows[0]?.filter(Boolean) ?? [];
  const below = all.slice(1).flat().filter(Boolean);
  const standsOut =
    below.length > top.length &&
    below.every((cell) => cell.includes(" ")) &&
    !top.join("").includes(" ");
  if (top.length > 1 && (standsOut || top.every((cell) => GROUP_WORD.test(cell) || isGender(cell))))
    return columns.map(() => "members");

  const named = columns.flatMap((cells, at) => {
    const varies = cells.length < 3 || new Set(cells).size > 1;
    return varies && !cells.every(isGender) && shareOf(cells, isName) > 0.5 ? at : [];
  });
  // Many pupils may share a surname, such as Kaur or Singh. So a column is the groups only beside whole names.
  const group = named.find((at, place) => {
    const followsName =
      place > 1 ||
      (place === 1 && shareOf(columns[named[0] ?? 0] ?? [], (cell) => wordsIn(cell) > 1) > 0.5);
    return followsName && tally(columns[at] ?? []).size * 1.5 <= rows.length;
  });
  const names = named.filter((at) => at !== group);
  const isRun =
    all.length === 1 || (names.length > 2 && columns.flat().every(isName) && !text.includes("\t"));
  if (isRun && names.length > 1) return columns.map(() => "more");
  // "Smith, Tom" is how a register writes Tom Smith.
  const isFamilyFirst = names.length > 1 && !/[\t;]|,\S/.test(text);
  const [given, family] = isFamilyFirst ? names.slice(0, 2).reverse() : names;
  return columns.map((_, at) => {
    if (at === group) return "group";
    return at === given ? "given" : at === family ? "family" : "nothing";
  });
}
