import type { Language } from "../alphabets";
import { LIMITS } from "../limits";
import type { ListTable, Played, Row } from "../list-table";
import { ALSO, entriesIn, tableOf, withColumns } from "../list-table";
import type { Reading } from "../protocol";
import { reason } from "../refusal";
import { fitsInBytes } from "../text";
import { hasLetter } from "./cells";
import { chooseColumns } from "./columns";
import type { Layout } from "./layout";
import { hasNotation } from "./notation";
import { rowsOf } from "./rows";

export type ReadList = Played & { table: ListTable; layout?: Layout };
/** `words.txt` and `--words` are built in, and may be far longer than a host's list. */
type ReadOptions = { language: Language; reading?: Reading; builtIn?: boolean };

/** Marks each row that has notation. What is quoted in our own CSV is played as it stands. */
function withForms(rows: Row[], { notation = true }: Reading): Row[] {
  const header = rows.find(({ leftOut }) => leftOut === "header")?.cells ?? [];
  const isOurs = /^Word( \(.+\))?,Clue(,Note(,Also)?)?$/.test(header.join());
  return rows.map((row) => {
    const isExact = isOurs && row.isExact;
    const also = isOurs && notation && !row.leftOut && row.cells[header.indexOf(ALSO.header)];
    if (also) return { ...row, also: also.split(ALSO.between) };
    return row.cells.some(hasNotation) ? { ...row, notation: notation && !isExact } : row;
  });
}

/** The one reader: for the page, the API, the packs, `words.txt` and `--words`. */
export function readList(text: string, { language, reading = {}, builtIn }: ReadOptions): ReadList {
  if (!builtIn && !fitsInBytes(text, LIMITS.listBytes)) {
    const why = reason("listTooLarge", { limit: LIMITS.listBytes });
    return { table: tableOf([]), entries: [], problems: [{ line: 1, ...why }] };
  }
  const [all, layout, labels] = rowsOf(text, reading);
  const isLone = ({ cells }: Row): boolean => !cells.slice(1).some(Boolean);
  const body = all.flatMap((row) => (row.leftOut || isLone(row) ? [] : [row.cells]));
  const { groupColumn, ...columns } = chooseColumns(body, labels, language, reading);
  const unit = all.find(({ leftOut }) => leftOut === "header")?.cells[groupColumn - 1];

  let group = "";
  const rows = all.flatMap((row): Row[] => {
    const name = row.cells[groupColumn - 1];
    if (row.leftOut) return [row];
    if (isLone(row) && Math.min(columns.wordColumn, columns.clueColumn) > 1)
      return [{ ...row, leftOut: "heading" }];
    if (!name || name === group) return [row];
    // A column of weeks gives headings too, which are on no line.
    group = name;
    return [{ cells: [hasLetter(name) ? name : `${unit} ${name}`], leftOut: "heading" }, row];
  });
  const table = withColumns({ rows: withForms(rows, reading), ...columns }, language);
  const played = entriesIn(table, language, builtIn ? LIMITS.builtInWords : LIMITS.listEntries);
  for (const { line = 1, cells, leftOut, isExact } of rows) {
    const isOpen = !leftOut && !isExact && cells.some((cell) => /^"[^"]*$/.test(cell));
    if (isOpen) played.problems.push({ line, ...reason("unclosedQuote") });
  }
  return { table, layout, ...played };
}
