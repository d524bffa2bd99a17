import Papa from "papaparse";
import { clean } from "./entry";

/** A line that has something on it, cut into cells. A quoted cell may run over several lines. */
export interface Row {
  line: number;
  text: string;
  cells: string[];
  unclosedQuote?: boolean;
}

const MARKER =
  /^\s*(?:\(?\d{1,4}[.)](?!\d)|\d{1,4}\s?[:–-]\s|\(?[a-z]\)\s|[•◦▪▫■□●○‣·∙☐☑✓✔➢➤►→\ue000-\uf8ff]|[*+>–—-]\s|[–—-](?=\p{L}{2})|o\t)\s*(?:\[[ x]\]\s*)?/u;
/** Markers that could be the start of a phrase ("7 wonders", "E. coli"), unless the lines count up. */
const COUNTING_MARKER = /^\s*(\d{1,4}|[a-z](?=\.))\.? +(?=\S)/i;
const NUMBER_IN_LINE = /\s\d{1,4}[.)]\s/g;
const BOLD = /\*\*([^*]+)\*\*/g;
/** Columns that were lined up with the space bar. */
const COLUMN_GAP = /(?<=[\p{L}.]) {3,}(?=\p{L})/gu;

/** " - ", ": ", " = " or a long dash. A hyphen inside a word and the colon of 12:00 are neither. */
export const CLUE_MARK =
  /\s[-–—=]+>?(?:\s|$)|[—=→]|–(?=[^\s–]*\s)|:(?!\d|\/\/)|(?<=\p{L})-\s|\s-(?=\p{L})/u;

/** "Week 3: otter, badger" is a title and its words, not a word and its clue. */
export const LABEL =
  /^(?:(?:week|unit|list|lesson|set|group|year|grade) ?\d+[^:,]{0,20}|[^:,]{0,30}\b(?:words|spellings|vocabulary)):(?=[^,]+,)/i;

export function wordsIn(cell: string | undefined): number {
  return cell ? cell.split(" ").length : 0;
}

function countsUp(lines: string[]): boolean {
  const filled = lines.filter((line) => line.trim());
  const counts = filled.flatMap((line) => COUNTING_MARKER.exec(line)?.[1] ?? []);
  const value = (count: string): number => Number(count) || count.charCodeAt(0);
  return (
    counts.length >= Math.max(2, filled.length - 2) &&
    /^[1a]$/i.test(counts[0] ?? "") &&
    counts.every((count, index) => value(count) === value(counts[0] ?? "") + index)
  );
}

function withoutMarker(line: string, marker: RegExp): string {
  const bare = line.replace(marker, "");
  if (bare === line || bare.trim() === "") return line;
  // "1. otter 2. badger" holds several words, and is rewritten as a run of them.
  const runsOn = /^\s*\d/.test(line) && !CLUE_MARK.test(bare) && !/[\t,;]/.test(bare);
  const words = runsOn ? bare.split(NUMBER_IN_LINE) : [];
  return words.length > 1 ? `${words.join(", ")},` : bare;
}

/** The list's lines, without what only formats them: bullets, numbers and bold. */
export function bareLines(text: string): string[] {
  const lines = clean(text).split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const counting = countsUp(lines);
  const bare = lines.map((line) => {
    const marker = counting && COUNTING_MARKER.test(line) ? COUNTING_MARKER : MARKER;
    return withoutMarker(line, marker).replace(BOLD, "$1");
  });
  const gapped = bare.filter((line) => line.search(COLUMN_GAP) >= 0).length;
  const inColumns = gapped * 2 > bare.filter((line) => line.trim()).length;
  return inColumns ? bare.map((line) => line.replace(COLUMN_GAP, "\t")) : bare;
}

export function unquoted(cell: string): string {
  return cell.trim().replace(/^["“]([^"“”]*)["”]$/, "$1");
}

export function wholeRows(lines: string[]): Row[] {
  const rows: Row[] = [];
  lines.forEach((line, index) => {
    const text = line.trim();
    if (text) rows.push({ line: index + 1, text, cells: [unquoted(text)] });
  });
  return rows;
}

export function delimitedRows(lines: string[], delimiter: string): Row[] {
  const text = lines.join("\n");
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A stray quote would swallow the lines after it, so then quotes count as plain text.
  const stray = quoted.errors.length > 0;
  const records = stray ? lines.map((line) => line.split(delimiter)) : quoted.data;

  const rows: Row[] = [];
  let next = 0;
  for (const record of records) {
    const first = next;
    next += 1;
    for (const cell of record) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    const cells = record.map(unquoted);
    if (!cells.some(Boolean)) continue;
    rows.push({
      line: first + 1,
      text: lines.slice(first, next).join(" ").trim(),
      cells,
      unclosedQuote: stray && cells.some((cell) => /^"[^"]*$/.test(cell)),
    });
  }
  return rows;
}

/** "word - clue", "word: clue" or "word (clue)". */
export function splitClue(text: string): [word: string, clue: string] {
  const mark = CLUE_MARK.exec(text);
  if (mark) {
    return [unquoted(text.slice(0, mark.index)), unquoted(text.slice(mark.index + mark[0].length))];
  }
  const bracket = text.endsWith(")") ? text.indexOf(" (") : -1;
  return bracket > 0 ? [text.slice(0, bracket), text.slice(bracket + 2, -1)] : [text, ""];
}
