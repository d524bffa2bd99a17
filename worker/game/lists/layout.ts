import type { Separates } from "../../protocol";
import { type Columns, headerColumns, textColumns } from "./columns";
import { CLUE_MARK, delimitedRows, type Row, splitClue, wholeRows } from "./rows";

/** How a list is set out, as far as its text tells. */
export interface Layout {
  rows: Row[];
  delimiter: string | undefined;
  separates: Separates;
  columns: Columns;
  header: Row | undefined;
}

const DELIMITERS = ["\t", ";", "|", ","];
const HEADER_SEARCH_ROWS = 10;
const FIRST_TWO: Columns = { word: 0, clue: 1 };

/** "Week 3: otter, badger" is a title and its words, not a word and its clue. */
export const LABEL =
  /^(?:(?:week|unit|list|lesson|set|group|year|grade) ?\d+[^:,]{0,20}|[^:,]{0,30}\b(?:words|spellings|vocabulary)):\s*(?=[^,]+,)/i;

function findHeader(rows: Row[], cellsOf: (row: Row) => string[]): Partial<Layout> | undefined {
  for (const header of rows.slice(0, Math.min(HEADER_SEARCH_ROWS, rows.length - 1))) {
    const columns = headerColumns(cellsOf(header));
    if (columns) return { header, columns };
    // Only titles come before a header.
    if (cellsOf(header).filter(Boolean).length > 1 && !/[\d:]/.test(header.text)) return undefined;
  }
  return undefined;
}

/** The delimiter that most often comes first on a line. A tab is never part of a clue. */
function likelyDelimiter(rows: Row[]): string | undefined {
  if (rows.some(({ text }) => text.includes("\t"))) return "\t";
  const votes = new Map<string | undefined, number>([[undefined, 0]]);
  for (const row of rows) {
    const text = row.text.replace(LABEL, "").replace(/^"[^"]*"/, "");
    const first = /[;|]/.exec(text) ?? /,/.exec(text);
    const clueAt = text.search(/\s\(/) < 0 ? text.search(CLUE_MARK) : splitClue(text)[0].length;
    if (!first && clueAt < 0) continue;
    const comma = text.indexOf(",");
    const earliest = comma >= 0 && first && comma < first.index ? "," : first?.[0];
    const isClue = clueAt >= 0 && (!earliest || clueAt < text.indexOf(earliest));
    const vote = isClue ? undefined : earliest;
    votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function wordsIn(cell: string | undefined): number {
  return cell ? cell.split(" ").length : 0;
}

/** Two columns, or sentences after the first, are words and clues. Anything else is a run of words. */
function guessWhatIsSeparated(rows: Row[], delimiter: string): Separates {
  const split = rows
    .map(({ cells }) => cells.filter((cell) => /\p{L}/u.test(cell)))
    .filter((cells) => cells.length > 1);
  if (split.length === 0) return "clue";
  if (rows.some(({ text }) => LABEL.test(text))) return "words";

  const isSentence = (cell: string, word: string | undefined): boolean =>
    wordsIn(cell.replace(/^(?:and|or) /, "")) > Math.max(2, wordsIn(word));
  const withSentence = split.filter(([word, ...rest]) => rest.some((c) => isSentence(c, word)));
  const pairs = split.every((cells) => cells.length === 2);
  if (rows.length === 1) {
    return pairs && (withSentence.length > 0 || delimiter === "\t") ? "clue" : "words";
  }
  if (withSentence.length * 2 >= split.length) return "clue";
  const runsOn = delimiter === "," && rows.some(({ text }) => /, [^,]+,$/.test(text));
  return pairs && !runsOn ? "clue" : "words";
}

export function layoutOf(lines: string[], chosen: Separates | undefined): Layout {
  const whole = wholeRows(lines);
  const plain: Layout = {
    rows: whole,
    delimiter: undefined,
    separates: "nothing",
    columns: FIRST_TWO,
    header: undefined,
  };

  const top = whole.slice(0, HEADER_SEARCH_ROWS);
  for (const delimiter of DELIMITERS) {
    if (
      !top.some(({ text }) =>
        headerColumns(
          text
            .replaceAll('"', "")
            .split(delimiter)
            .map((c) => c.trim()),
        ),
      )
    )
      continue;
    const rows = delimitedRows(lines, delimiter);
    const found = findHeader(rows, ({ cells }) => cells);
    if (found) return { ...plain, rows, delimiter, separates: "clue", ...found };
  }

  // A single line of plain words is a phrase, unless the host says otherwise.
  const spaced =
    whole.length === 1 && /^[\p{L}'’-]+(?: +[\p{L}'’-]+){2,}$/u.test(whole[0]?.text ?? "");
  const delimiter = spaced ? " " : likelyDelimiter(whole);
  if (!delimiter) return { ...plain, ...findHeader(whole, ({ text }) => splitClue(text)) };

  const rows = delimitedRows(lines, delimiter);
  const separates = chosen ?? (spaced ? "nothing" : guessWhatIsSeparated(rows, delimiter));
  if (separates === "nothing") return { ...plain, delimiter };

  const table = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const [word = 0, clue = word + 1] = textColumns(table.length > 0 ? table : rows);
  return { ...plain, rows, delimiter, separates, columns: { word, clue } };
}
