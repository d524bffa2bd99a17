import type { Separates } from "../protocol";
import { type Columns, guessColumns, headerColumns } from "./columns";
import { CLUE_MARK, delimitedRows, LABEL, type Row, splitClue, unquoted, wholeRows } from "./rows";
import { guessWhatIsSeparated } from "./separates";

/** How a list is set out, as far as its text tells. */
export interface Layout {
  rows: Row[];
  delimiter: string | undefined;
  separates: Separates;
  columns: Columns;
  header: Row | undefined;
  /** Whether a dash, colon or bracket starts a clue. */
  clueMarks: boolean;
}

const DELIMITERS = ["\t", ";", "|", ","];
const HEADER_SEARCH_ROWS = 10;
const CLUE_START = new RegExp(`${CLUE_MARK.source}| \\(`, "u");
const FIRST_TWO: Columns = { word: 0, clue: 1 };

const PLAIN_WORDS = /^\p{L}[\p{L}'’-]*(?: +\p{L}[\p{L}'’-]*){2,}$/u;

/** A header has entries below it, so the last row is never one. */
function findHeader(rows: Row[], cellsOf: (row: Row) => string[]): Partial<Layout> | undefined {
  for (const header of rows.slice(0, Math.min(HEADER_SEARCH_ROWS, rows.length - 1))) {
    const columns = headerColumns(cellsOf(header));
    if (columns) return { header, columns };
    // Only titles come before a header, and two cells of words are no title.
    const filled = cellsOf(header).filter(Boolean);
    if (filled.length > 1 && filled.every((cell) => /^\p{Ll}[^\d:]*$/u.test(cell))) break;
  }
  return undefined;
}

function headedTable(lines: string[], whole: Row[]): Partial<Layout> | undefined {
  for (const delimiter of DELIMITERS) {
    // A rough cut of the top lines saves parsing the whole list for each delimiter.
    if (!findHeader(whole, ({ text }) => text.split(delimiter).map(unquoted))) continue;
    const rows = delimitedRows(lines, delimiter);
    const found = findHeader(rows, ({ cells }) => cells);
    if (found) return { rows, delimiter, separates: "clue", ...found };
  }
  return undefined;
}

/** What first breaks a line: a delimiter, "" for the mark of a clue, or undefined for nothing. */
function firstBreak({ text }: Row): string | undefined {
  const line = text.replace(LABEL, "").replace(/^"[^"]*"|:$/g, "");
  const delimiter = /[;|,]/.exec(line);
  const clueAt = line.search(CLUE_START);
  if (clueAt >= 0 && (!delimiter || clueAt < delimiter.index)) return "";
  return delimiter?.[0];
}

/** The break that most lines have, with a tie going to clues. A tab is never part of a clue. */
function likelyDelimiter(rows: Row[]): string | undefined {
  if (rows.length === 1 && PLAIN_WORDS.test(rows[0]?.text ?? "")) return " ";
  if (rows.some(({ text }) => text.includes("\t"))) return "\t";
  const votes = new Map([["", 0]]);
  for (const row of rows) {
    const vote = firstBreak(row);
    if (vote !== undefined) votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] || undefined;
}

export function layoutOf(lines: string[], chosen: Separates | undefined): Layout {
  const whole = wholeRows(lines);
  const plain: Layout = {
    rows: whole,
    delimiter: undefined,
    separates: "nothing",
    columns: FIRST_TWO,
    header: undefined,
    clueMarks: true,
  };

  const headed = headedTable(lines, whole);
  if (headed) return { ...plain, ...headed };

  const delimiter = likelyDelimiter(whole);
  if (!delimiter && chosen === "nothing") return { ...plain, clueMarks: false };
  if (!delimiter) return { ...plain, ...findHeader(whole, ({ text }) => splitClue(text)) };

  const rows = delimitedRows(lines, delimiter);
  const separates = chosen ?? guessWhatIsSeparated(rows, delimiter);
  if (separates === "nothing") return { ...plain, delimiter };

  return { ...plain, rows, delimiter, separates, columns: guessColumns(rows) };
}
