import type { Layout } from "./layout";
import { LABEL, type Row, splitClue } from "./rows";

/** `unused` is whatever else was on the line, for the preview to show. */
export type Parts = [word: string, clue: string, unused?: string];

/** Three or more words with commas, on a line of a list that is otherwise set out differently. */
const SHORT_RUN = /^(?:[^\s,]+(?: [^\s,]+)?, ?){2,}[^\s,]+(?: [^\s,]+)?$/;

function runOfWords({ cells, text }: Row): Parts[] {
  const label = LABEL.exec(text)?.[0].trim();
  const filled = cells.filter(Boolean);
  return filled.map((cell, index) => {
    if (index === 0) return label ? [cell.slice(label.length), "", label] : splitClue(cell);
    if (index < filled.length - 1) return splitClue(cell);
    // The last of "otter, badger, and heron." is written as in a sentence.
    return splitClue(cell.replace(/^(?:and|or|&) /, "").replace(/^([^.]+)\.$/, "$1"));
  });
}

/** Typed by hand, "otter, swims, and eats fish" has no quotes round its clue. */
function clueRunsOn({ cells, text }: Row, { header, columns, delimiter }: Layout): boolean {
  if (delimiter !== "," && delimiter !== ";") return false;
  if (!header)
    return (
      columns.word < (columns.clue ?? 0) && text.includes(`${delimiter} `) && !text.includes('"')
    );
  return cells.length > header.cells.length && columns.clue === header.cells.length - 1;
}

/** The words on a row, each with its clue. */
export function partsOf(row: Row, layout: Layout): Parts[] {
  const { delimiter, separates, columns } = layout;
  const { cells } = row;
  if (separates === "words") return runOfWords(row);
  if (!layout.clueMarks) return [[cells[0] ?? "", ""]];
  if (cells.length === 1) {
    const [left, right] = splitClue(cells[0] ?? "");
    if (right === "" && delimiter !== "," && SHORT_RUN.test(left)) {
      return runOfWords({ ...row, cells: left.split(",").map((cell) => cell.trim()) });
    }
    const clueFirst = !delimiter && columns.word === 1 && right !== "";
    return [clueFirst ? [right, left] : [left, right]];
  }

  const word = cells[columns.word] ?? "";
  if (clueRunsOn(row, layout)) {
    return [[word, cells.slice(columns.clue).filter(Boolean).join(`${delimiter} `)]];
  }
  const clue = cells[columns.clue ?? -1] ?? "";
  const unused = cells.filter((cell, at) => cell && at !== columns.word && at !== columns.clue);
  return [[word, clue, unused.join(", ") || undefined]];
}
