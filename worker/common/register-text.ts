// Reads a class's names as they come from a register.
import { cut } from "./lists/cells";
import { linesOf } from "./lists/lines";
import { isGender, isMarkbookRow, namePartOf, namesClass, WEAK_GIVEN } from "./register-words";

/** One way to take names from the text. */
type NameReading = string[];

/** Not a date, a number, an address or a lone initial such as a gender's. */
const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell) && !/^[a-z]$/i.test(cell);

const ADDRESS = /\s*<[^<>\s]*>/g;
/** A date of birth after a name, and whatever follows it. */
const DATE_ON = /\s\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}.*/;
/** A heading such as "Class 4B:", or a count such as "Total: 28". */
const REMARK = /:\s*\d*$/;

function bare(cell: string): string {
  return cell
    .replace(/^\d{1,3}\s+(?=\p{L})/u, "")
    .replace(ADDRESS, "")
    .replace(DATE_ON, "")
    .replace(/^([^,]+), ([^,]+)$/, "$2 $1");
}

function cellsOf(text: string): string[][] {
  const filled = linesOf(text).map((line) => line.text);
  const delimiter = ["\t", ";", ","].find(
    (mark) => filled.filter((line) => line.includes(mark)).length * 2 > filled.length,
  );
  return filled.map((line) => cut(line, delimiter ?? "\n")).filter((cells) => cells.some(Boolean));
}

function joined(rows: string[][], columns: number[]): string[] {
  return rows
    .map((row) =>
      columns
        .map((column) => row[column] ?? "")
        .filter(Boolean)
        .join(" ")
        .trim(),
    )
    .filter((name) => /\p{L}/u.test(name));
}

function namedColumns(header: string[]): number[] {
  const parts = header.map(namePartOf);
  const [family, particle, whole] = [
    parts.indexOf("family"),
    parts.indexOf("particle"),
    parts.indexOf("whole"),
  ];
  const given = header.findIndex(
    (cell, at) => parts[at] === "given" || (family >= 0 && WEAK_GIVEN.test(cell)),
  );
  // Beside "Vorname" a column called "Name" is the family name, and beside "Surname" the given one.
  const columns =
    given < 0 ? [whole, particle, family] : [given, particle, family < 0 ? whole : family];
  return columns.filter((column) => column >= 0);
}

/** A column that says the same for everyone is the class's, not a name. */
function likelyColumns(rows: string[][]): number[] {
  const width = Math.max(...rows.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row[column] ?? "").filter(Boolean);
    const varies = cells.length < 3 || new Set(cells).size > 1;
    return varies && !cells.every(isGender) && cells.filter(isName).length * 2 > cells.length;
  });
}

/** Where most lines name a class, it is each pupil's own. */
function titleLinesIn(rows: string[][]): number {
  const isTitle = rows.map(
    ([first = "", ...rest]) => !rest.some(Boolean) && namesClass(first.replace(DATE_ON, "")),
  );
  return isTitle.filter(Boolean).length * 2 > rows.length ? 0 : Math.max(0, isTitle.indexOf(false));
}

/** The likeliest reading first. There are several only where the text has columns and no header. */
export function readRegister(text: string): NameReading[] {
  const all = cellsOf(text);
  const headerAt = all.slice(0, 5).findIndex((row) => namedColumns(row).length > 0);
  const rows = all
    .slice(headerAt < 0 ? titleLinesIn(all) : headerAt + 1)
    .filter(([first = "", ...rest]) => rest.some(Boolean) || !REMARK.test(first))
    // A long register has its header on each page.
    .filter((row) => `${row}` !== `${all[headerAt]}`)
    .map((row) => row.map(bare));
  const header = all[headerAt];
  if (header) {
    const named = namedColumns(header);
    const isPupil = (name: string): boolean =>
      !name.includes(":") && (header.length === named.length || !isMarkbookRow(name));
    return [joined(rows, named).filter(isPupil)];
  }
  if (rows.every(({ length }) => length === 1)) return [joined(rows, [0])];

  const table = rows.filter(
    (row, at) => at > 0 || row.filter(Boolean).length > 1 || isName(row[0] ?? ""),
  );
  const columns = likelyColumns(table);
  const pair = columns.slice(0, 2);
  const together: NameReading = joined(table, pair);
  if (columns.length < 2) return [together];
  const cells: NameReading = table.flat().filter(isName);
  const reversed: NameReading = joined(table, [...pair].reverse());
  const others = columns.slice(0, 3).map((column): NameReading => joined(table, [column]));
  const isRun =
    table.length === 1 ||
    (columns.length > 2 && table.flat().filter(Boolean).every(isName) && !text.includes("\t"));
  if (isRun) return [cells, together, reversed, ...others];
  // "Smith, Tom" is how a register writes Tom Smith.
  const familyFirst = !/[\t;]|,\S/.test(text);
  return [...(familyFirst ? [reversed, together] : [together, reversed]), ...others, cells];
}
