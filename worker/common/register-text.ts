// Reads a class's names as they come from a register.
import { bareLines, delimitedRows, wholeRows } from "./lists/rows";

/** One way to take names from the text. */
export interface NameReading {
  kind: "joined" | "reversed" | "column" | "cells";
  names: string[];
}

const GIVEN =
  /^(?:(?:legal |preferred )?(?:first|given|fore|christian) ?names?|first|nombres?|prénoms?|vorname|nome)$/i;
const FAMILY =
  /^(?:(?:legal |preferred )?(?:last|family|sur) ?names?|last|apellidos?|nom|nachname|cognome)$/i;
const WHOLE =
  /^(?:(?:(?:full|pupil|student|child)(?:'?s)? ?)?names?|pupils?|students?|alumnos?|élèves?|schüler(?:in)?)$/i;

const isHeading = (label: RegExp, cell: string): boolean =>
  label.test(cell.replace(/_/g, " ").replace(/:$/, ""));

/** Not a date, a number, an address or a lone initial such as a gender's. */
const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell) && !/^[a-z]$/i.test(cell);

function cellsOf(text: string): string[][] {
  const lines = bareLines(text);
  const filled = lines.filter((line) => line.trim());
  const delimiter = ["\t", ";", ","].find(
    (mark) => filled.filter((line) => line.includes(mark)).length * 2 > filled.length,
  );
  return (delimiter ? delimitedRows(lines, delimiter) : wholeRows(lines)).map(({ cells }) => cells);
}

function joined(rows: string[][], columns: number[]): string[] {
  return rows
    .map((row) =>
      columns
        .map((column) => row[column] ?? "")
        .join(" ")
        .trim(),
    )
    .filter((name) => /\p{L}/u.test(name));
}

function namedColumns(header: string[]): number[] {
  const [given = -1, family = -1, whole = -1] = [GIVEN, FAMILY, WHOLE].map((label) =>
    header.findIndex((cell) => isHeading(label, cell)),
  );
  // Beside "Vorname" a column called "Name" is the family name, and beside "Surname" the given one.
  const columns = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  return columns.filter((column) => column >= 0);
}

/** A column that says the same for everyone is the class's, not a name. */
function likelyColumns(rows: string[][]): number[] {
  const width = Math.max(...rows.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row[column] ?? "").filter(Boolean);
    const varies = cells.length < 3 || new Set(cells).size > 1;
    return varies && cells.filter(isName).length * 2 > cells.length;
  });
}

/** The likeliest reading first. There are several only where the text has columns and no header. */
export function readRegister(text: string): NameReading[] {
  const all = cellsOf(text);
  const headerAt = all.slice(0, 5).findIndex((row) => namedColumns(row).length > 0);
  const rows = all
    .slice(headerAt + 1)
    .filter(([first = "", ...rest]) => rest.length > 0 || !first.endsWith(":"));
  const header = all[headerAt];
  if (header) return [{ kind: "joined", names: joined(rows, namedColumns(header)) }];
  if (rows.every(({ length }) => length === 1))
    return [{ kind: "joined", names: joined(rows, [0]) }];

  const table = rows.filter(
    (row, at) => at > 0 || row.filter(Boolean).length > 1 || isName(row[0] ?? ""),
  );
  const columns = likelyColumns(table);
  const pair = columns.slice(0, 2);
  const together: NameReading = { kind: "joined", names: joined(table, pair) };
  if (columns.length < 2) return [together];
  const cells: NameReading = { kind: "cells", names: table.flat().filter(isName) };
  const others: NameReading[] = [
    { kind: "reversed", names: joined(table, [...pair].reverse()) },
    ...columns
      .slice(0, 3)
      .map((column): NameReading => ({ kind: "column", names: joined(table, [column]) })),
  ];
  const isRun =
    table.length === 1 ||
    (columns.length > 2 && table.flat().filter(Boolean).every(isName) && !text.includes("\t"));
  return isRun ? [cells, together, ...others] : [together, ...others, cells];
}
