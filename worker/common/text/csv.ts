// CSV that no spreadsheet runs any of. Where the decimal mark is a comma, Excel splits a line at each
// semicolon, in quotes or not, so what follows one may begin a cell too.

import Papa from "papaparse";

const FORMULA = /(^|[;\t][\s"]*)('*[=+@-])/g;
const DISARMED = /(^|[;\t][\s"]*)'('*[=+@-])/g;

/** With an apostrophe before whatever could be taken for a formula. */
export function csvLines(rows: (string | number)[][], { quotes = false } = {}): string {
  const disarm = (cell: string | number): string | number =>
    typeof cell === "string" ? cell.replace(FORMULA, "$1'$2") : cell;
  const needsQuotes = (cell: unknown): boolean => quotes || `${cell}`.search(DISARMED) >= 0;
  const disarmed = rows.map((row) => row.map(disarm));
  return `${Papa.unparse(disarmed, { quotes: needsQuotes })}\r\n`;
}

/** A cell as it was before `csvLines` wrote it. */
export function asTyped(cell: string): string {
  return cell.replace(DISARMED, "$1$2");
}
