// Makes items of lines, in any layout but columns. An item is a line, or a piece of one, that the
// teacher can be asked about.

import {
  breakIn,
  clueMarkIn,
  cut,
  hasLetter,
  isRun,
  NOTE_AFTER,
  runIn,
  splitClue,
  wordsIn,
} from "./cells";
import type { Answer, Layout } from "./choices";
import type { Line } from "./lines";
import { UNIT_NUMBER } from "./names";
import type { Row } from "./table";

export interface Item extends Omit<Line, "raw"> {
  /** Its rows, unless it is a heading or the teacher says otherwise. */
  rows: Row[];
  /** It is no entry, and may be a week's name, a group's, or a remark. */
  isHeading?: boolean;
  /** It is not in doubt, however unlike the others it is. */
  isSure?: boolean;
  /** The proposed answer. Only an item that has one is asked about. */
  likely?: Answer;
}

/** A line across the page, Markdown's fences, and an export's settings, such as Anki's "#html:true". */
export const NO_TEXT = /^(?:[-=_*~|:+–—\s]{3,}$|#[a-z ]+:\S|sep=.?$|```)/;

/** Without the empty cells that a spreadsheet leaves round it. */
export const bareText = (text: string): string => /[^,;](?:.*[^,;])?/.exec(text.trim())?.[0] ?? "";

/** Moves a note such as "(n)" to the clue, and drops stars and underscores round the word. */
export function rowOf([cell = "", clue = "", ...others]: string[]): Row {
  const at = cell.search(NOTE_AFTER);
  const word = (at > 0 ? cell.slice(0, at) : cell).replace(/^[*_`]{1,3}|[*_`† ]{1,80}$/g, "");
  return { cells: [word || cell, at > 0 ? `${cell.slice(at)} ${clue}`.trim() : clue, ...others] };
}

export const rowsOfRun = (text: string): Row[] => runIn(text).map((word) => rowOf(splitClue(word)));

/** Typed by hand, "otter, swims, and eats fish" has no quotes round its clue. */
export function cellsOf(text: string, delimiter: string, width: number): string[] {
  const cells = cut(text, delimiter);
  if (cells.length <= width || !/^[,; ]$/.test(delimiter) || text.includes('"')) return cells;
  const rest = text.split(delimiter).slice(width - 1);
  return [...cells.slice(0, width - 1), bareText(rest.join(delimiter))];
}

export function rowWithClue(text: string, delimiter: string = breakIn(text) ?? ""): Row {
  const cells = cellsOf(text, delimiter, 2);
  return rowOf(cells.slice(1).some(Boolean) ? cells : splitClue(bareText(text)));
}

/** The "Red" and the words of "Red: cat, dog". */
export function labelled(text: string): [label: string, rest: string] | undefined {
  const [label, rest] = splitClue(text);
  return hasLetter(rest) && clueMarkIn(text) && !/[,;\t]/.test(label) ? [label, rest] : undefined;
}

/** Whether its own marks make it a heading, whatever is round it. */
export function isHeading({ text, isMarked }: Line): boolean {
  if (/^".*"[,;]"/.test(text)) return false;
  if (/^#+\s|:\s*$/.test(text)) return true;
  if (isMarked || !UNIT_NUMBER.test(text.replace(/^\W+/, ""))) return false;
  // "Week 1" may also begin a row or a run, and end an entry as its last column.
  const cells = bareText(text)
    .split(/\t|[;|]|,(?! )/)
    .filter(Boolean);
  return cells.length === 1 && !isRun(labelled(text)?.[1] ?? text, 3);
}

export function headingOf(line: Omit<Line, "raw">, text: string): Item {
  return { ...line, text: bareText(text).replace(/^#+\s+/, ""), rows: [], isHeading: true };
}

function rowsOn(text: string, { separates, delimiter }: Layout): Row[] {
  if (separates === "clue") return [rowWithClue(text, delimiter)];
  if (separates !== "words") return [rowOf([bareText(text).replace(/^"([^"]*)"$/, "$1")])];
  return rowsOfRun(delimiter === " " ? text.replace(/ +/g, ",") : text);
}

export function itemsOf(lines: Line[], layout: Layout): Item[] {
  const { separates, delimiter } = layout;
  return lines.flatMap((line, at): Item[] => {
    const [label = "", rest = ""] = labelled(line.text) ?? [];
    const isWeek = UNIT_NUMBER.test(label);
    const hasWords = isRun(rest, 3) || (delimiter === " " && wordsIn(rest) > 2);
    // "Week 1: ai, ay" names what is taught, if the week's words are below it.
    const next = lines[at + 1];
    const endsWeek = !next || isHeading(next) || UNIT_NUMBER.test(next.text);
    const hasFew = isRun(rest) || (wordsIn(rest) === 1 && line.text.includes(":"));
    const isLabel = isWeek
      ? hasWords || (endsWeek && isRun(rest))
      : (separates === "words" && (hasWords || hasFew)) || (separates === "nothing" && hasWords);
    if (!isLabel)
      return [
        isHeading(line) ? headingOf(line, line.text) : { ...line, rows: rowsOn(line.text, layout) },
      ];
    const rows = rowsOn(rest, { separates: "words", delimiter });
    const likely = isWeek && !endsWeek ? "words" : undefined;
    const run: Item = { ...line, text: rest, isApart: false, rows, likely, isSure: true };
    return [headingOf(line, label), run];
  });
}

/** Puts each clue with the word on the line above it. If their count is odd, the first may be a title. */
export function paired(items: Item[]): Item[] {
  const blocks: Item[][] = [[]];
  for (const item of items) {
    if (item.isHeading) blocks.push([item], []);
    else blocks[blocks.length - 1]?.push(item);
  }
  return blocks.flatMap((block) => {
    const [first, second] = block;
    const hasTitle = block.length % 2 === 1 && wordsIn(block[2]?.text) >= wordsIn(second?.text);
    const title = first && hasTitle ? [headingOf(first, first.text)] : [];
    const pairs = block.slice(title.length).flatMap((item, at, all) => {
      const clue = all[at + 1]?.text.trim() ?? "";
      return at % 2 === 1 ? [] : { ...item, rows: [rowOf([item.text.trim(), clue])] };
    });
    return [...title, ...pairs];
  });
}
