// Makes items of lines that are the rows of a table.

import { asTyped } from "#common/text/csv";
import { cut, hasLetter, isRun, shareOf } from "./cells";
import type { Choices, Role } from "./choices";
import { findHeader, headerKind, MOST_TITLES } from "./header";
import {
  bareText,
  cellsOf,
  headingOf,
  type Item,
  isHeading,
  NO_TEXT,
  rowOf,
  rowsOfRun,
} from "./items";
import type { Line } from "./lines";
import { statedLanguage, UNIT_NUMBER } from "./names";
import { kindOfName, proposeRoles } from "./roles";
import { BETWEEN_FORMS, OUR_HEADER, type Part, type Row } from "./table";

/** Between the parts of a week's name: "Autumn · Week 1". */
export const NAME_PARTS = " · ";

/** The rows under one header, and what their columns are. */
export interface Grid {
  header: string[];
  rows: string[][];
  roles: Role[];
  /** False if the teacher should be asked to check the roles. */
  isSure: boolean;
}

type Cut = Line & { cells: string[] };

/** A row that `csvOf` wrote. A quoted word is taken literally, with no notation. */
function ownRow({ cells, raw }: Cut): Row {
  const [word = "", clue = "", note = "", also] = cells;
  const pair = [word, clue, ...(note ? [note] : [])];
  const row =
    raw.startsWith('"') && !word.includes("*") ? { cells: pair, notation: false } : rowOf(pair);
  return also ? { ...row, also: also.split(BETWEEN_FORMS), notation: false } : row;
}

/** A word takes the clue column to its right, or else the first one. Unused cells stay on its row. */
function rowsAt({ cells }: Cut, at: number, roles: Role[]): Row[] {
  const cell = cells[at] ?? "";
  const clue = cells[roles[at + 1] === "clue" ? at + 1 : roles.indexOf("clue")] ?? "";
  if (roles[at] === "word")
    return [rowOf([cell, clue, ...cells.filter((_, other) => roles[other] === "nothing")])];
  return rowsOfRun(cell).map((row) => (clue ? rowOf([row.cells[0] ?? "", clue]) : row));
}

/** `tops` are the header's rows: weeks may each span the columns of their groups. */
function itemsUnder(tops: Cut[], body: Cut[], roles: Role[]): Item[] {
  const header = tops[tops.length - 1]?.cells ?? [];
  const isOurs = OUR_HEADER.test(header.join());
  const isDownload = statedLanguage(header) !== undefined;
  const played = roles.flatMap((role, at) => (role === "word" || role === "words" ? at : []));
  const namesOver = (at: number): Item[] =>
    tops.flatMap((top) => {
      const name = top.cells[at] ?? "";
      const isName = name && (!kindOfName(name) || /^\D+ \D+$/.test(name));
      // Where each row is a week, each column is a group.
      const likely = roles.includes("unit") && !UNIT_NUMBER.test(name) ? "group" : undefined;
      return played.length > 1 && isName ? { ...headingOf(top, name), likely } : [];
    });

  // An empty cell is the same as the one above, as where cells are merged.
  const above: string[] = [];
  const partOf = ({ cells }: Cut): Part => {
    const nameAt = (at: number): string => {
      const cell = cells[at] || (isOurs ? "" : (above[at] ?? ""));
      above[at] = cell;
      return /^\d+$/.test(cell) && !isOurs ? `${header[at] ?? ""} ${cell}`.trim() : cell;
    };
    const [unit, group] = ["unit", "group"].map((wanted) =>
      roles.flatMap((role, at) => (role === wanted && nameAt(at)) || []).join(NAME_PARTS),
    );
    return { ...(unit && { unit }), ...(group && { group }) };
  };
  const namesWeek = (line?: Cut): boolean => Boolean(line?.cells[roles.indexOf("unit")]);
  const byRow = body.map((line, row): Item[][] => {
    const filled = line.cells.filter(Boolean);
    const isExact = tops.length > 0 && line.raw.startsWith('"');
    // A title is alone in the first column, whatever that column is.
    const hasWords =
      played.some((at) => line.cells[at]) ||
      (filled.length === 1 && !line.cells[0] && line.cells[roles.indexOf("clue")]);
    if (!isExact && (!hasWords || isHeading(line))) {
      // A week with no words is left out, or it would become part of the next week's name.
      const likely =
        namesWeek(line) && namesWeek(body[row + 1]) && !isHeading(line) ? "out" : undefined;
      return [filled.some(hasLetter) ? [{ ...headingOf(line, filled.join(" ")), likely }] : []];
    }
    const part = partOf(line);
    return played.map((at) => {
      const isOwnRow = isOurs && at === 0 && roles[1] === "clue";
      const read = isOwnRow ? [ownRow(line)] : rowsAt(line, at, roles);
      const rows = read.map((row) => ({ ...row, ...part }));
      const text = played.length > 1 ? (line.cells[at] ?? "") : bareText(line.text);
      return rows.length > 0
        ? [{ ...line, text, rows, isSure: isExact || isDownload || isRun(text, 3) }]
        : [];
    });
  });

  // Columns are read downwards where they have names or numbers that go that way. A week's row is read across.
  const [first, second] = body.map(({ cells }) => Number(cells[(played[0] ?? 0) - 1] || NaN));
  const goesDown = played.some((at) => namesOver(at).length > 0) || second === (first ?? NaN) + 1;
  const hasHeadings = byRow.some((row) => row[0]?.[0]?.isHeading);
  if (goesDown && !hasHeadings && !roles.includes("unit"))
    return played.flatMap((at, place) => [
      ...namesOver(at),
      ...byRow.flatMap((row) => row[place] ?? []),
    ]);
  return byRow.flatMap((row) =>
    row.flatMap((items, place) =>
      items[0]?.rows.length ? [...namesOver(played[place] ?? 0), ...items] : items,
    ),
  );
}

/** One table, with any titles above it. `ankiHeader` stands in if it has no header. */
function readTable(
  lines: Line[],
  delimiter: string,
  choices: Choices,
  language: string,
  ankiHeader: string[],
): [Item[], Grid] {
  const firstRow = lines.findIndex(({ text }) => cut(text, delimiter).filter(Boolean).length > 1);
  const found = choices.hasHeader === false ? undefined : findHeader(lines, delimiter);
  const [top = -1, kind] = found ?? (choices.hasHeader ? [firstRow, "named"] : []);
  const [upper, lower, third] = lines.slice(Math.max(0, top));
  const hasTwo =
    kind === "weeks" &&
    upper?.text.includes(delimiter.repeat(2)) &&
    lower &&
    headerKind(lower, third, delimiter);
  const start = top + (hasTwo ? 2 : 1);
  const tops = lines
    .slice(Math.max(0, top), start)
    .map((line) => ({ ...line, cells: cut(line.text, delimiter) }));
  const header = tops[tops.length - 1]?.cells ?? ankiHeader;

  const written = lines
    .slice(start)
    .filter(({ text }) => !NO_TEXT.test(text) && text !== tops[0]?.text);
  // The "1." of "1. Mai" is part of its cell, unless most rows are numbered.
  const areMarked = shareOf(written, ({ isMarked }) => isMarked) > 0.5;
  const body = written.map((line): Cut => {
    const isWhole =
      line.raw.startsWith('"') ||
      (line.isMarked && cut(line.raw, delimiter).length === header.length && !areMarked);
    const text = tops[0] && isWhole ? line.raw : line.text;
    const width = tops[0] ? header.length : (choices.roles?.length ?? Infinity);
    const cells = cellsOf(text, delimiter, width).map(asTyped);
    return { ...line, text, isMarked: areMarked && line.isMarked, cells };
  });
  const rows = body.filter((line) => !isHeading(line)).map(({ cells }) => cells);
  const wide = rows.filter((cells) => cells.slice(1).some(Boolean));
  const typical = wide.length * 2 > rows.length ? wide : rows;
  const proposed = proposeRoles(typical, header, language, choices);
  const roles = choices.roles ?? proposed.roles;

  const titles = lines.slice(0, Math.max(0, top)).filter(({ text }) => !NO_TEXT.test(text));
  const titleCells = ({ text }: Line): string[] => cut(text, delimiter || "\t").filter(Boolean);
  const items = [
    ...titles.map((line) => headingOf(line, titleCells(line).join(", "))),
    ...tops.map(
      (line): Item => ({ ...line, rows: [{ cells: line.cells, leftOut: "header" }], isSure: true }),
    ),
    ...itemsUnder(tops, body, roles),
  ];
  return [items, { header, rows, roles, isSure: proposed.isSure && kind !== "unlike" }];
}

/** A sheet, or a further row of weeks' names, begins a new table. The grid is that of the longest. */
export function readColumns(
  lines: Line[],
  delimiter: string,
  choices: Choices,
  language: string,
): [Item[], Grid | undefined] {
  const ankiHeader: string[] = [];
  // Anki's exports say which of their columns are tags and the like.
  for (const { text } of lines.slice(0, MOST_TITLES)) {
    const [, column] = /^#\w+ column:(\d\d?)/.exec(text) ?? [];
    if (column) ankiHeader[Number(column) - 1] = "Tags";
  }
  const sheets = new Set(choices.sheetLines);
  const tables: Line[][] = [[]];
  for (const [at, line] of lines.entries()) {
    const isWeeks =
      at > 1 && /^[^"]*\d/.test(line.text) && headerKind(line, undefined, delimiter) === "weeks";
    const next = lines[at + 1];
    const hasOwnHeader = isHeading(line) && next && headerKind(next, lines[at + 2], delimiter);
    if (sheets.has(line.line) || isWeeks || hasOwnHeader) tables.push([]);
    tables[tables.length - 1]?.push(line);
  }
  const read = tables.map((table) => readTable(table, delimiter, choices, language, ankiHeader));
  const [longest] = read.map(([, grid]) => grid).sort((a, b) => b.rows.length - a.rows.length);
  const isSure = read.every(([, grid]) => grid.isSure);
  return [read.flatMap(([items]) => items), longest && { ...longest, isSure }];
}
