// The one list reader: for the page, the API, `words.txt` and `--words`. It gives its best reading, and
// says what it is unsure of.

import { decodeXML } from "entities/decode";
import { LIMITS } from "#common/protocol/limits";
import { type LineProblem, type Reason, reason } from "#common/protocol/refusal";
import type { Doubt } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { fitsInBytes } from "#common/text/text";
import { answered, type Question } from "./answers";
import type { Answers, Choices, Layout } from "./choices";
import { type Grid, readColumns } from "./columns";
import { withDoubts } from "./doubts";
import { clean } from "./entry";
import { withHeadingsNamed } from "./headings";
import { type Item, itemsOf, NO_TEXT, paired } from "./items";
import { judge } from "./layout";
import { type Line, linesOf } from "./lines";
import { hasNotation, withEndingBracketed } from "./notation";
import { entriesIn, type ListTable, type Played, type Row, tableOf, withRepeatsOut } from "./table";

export interface Read {
  table: ListTable;
  questions: Question[];
  /** Of a list that is in columns. */
  grid?: Grid;
}

export interface ReadText extends Read {
  layout: Layout;
  /** Each layout that the teacher could choose. */
  layouts: Layout[];
  /** Where several fit about as well, each with the table that it gives. */
  rivals: { layout: Layout; table: ListTable }[];
}

type ReadList = Played & { table: ListTable; doubts: Doubt[] };

interface ReadOptions {
  language: Language;
  reading?: Choices;
  /** `words.txt` and `--words` may be far longer than a host's list. */
  builtIn?: boolean;
}

function withoutHtml(text: string): string {
  const spaced = text.replace(/<(?:br|\/?div|\/?p)\b[^<>]*>|&nbsp;/g, " ");
  return decodeXML(spaced.replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ""));
}

function readAs(layout: Layout, lines: Line[], reading: Choices, language: Language): Read {
  const written = lines.filter(({ text }) => !NO_TEXT.test(text));
  const [items, grid] =
    layout.separates === "columns"
      ? readColumns(lines, layout.delimiter, reading, language)
      : [itemsOf(written, layout)];
  const judged = withDoubts(layout.separates === "lines" ? paired(items) : items, layout);
  const { rows, questions } = answered(withHeadingsNamed(judged), reading.answers);
  const hidden = new Set(reading.hiddenLines);
  const marked = rows.map(({ notation = reading.notation ?? true, ...row }): Row => {
    const leftOut = row.leftOut ?? (hidden.has(row.line ?? 0) ? "unticked" : undefined);
    return { ...row, leftOut, notation: row.cells.some(hasNotation) ? notation : undefined };
  });
  const table = withRepeatsOut({ rows: marked, wordColumn: 1, clueColumn: 2 }, language);
  return { table, questions: questions.filter(({ line }) => !hidden.has(line)), grid };
}

/** The layout that the API's `reading` asks for. A list that was kept as text has one too. */
function layoutFrom(
  { separates, wordColumn, clueColumn }: Choices,
  layouts: Layout[],
): Layout | undefined {
  const isTable = layouts[0]?.separates === "columns" && separates === "clue";
  const wanted = isTable || (wordColumn ?? clueColumn) !== undefined ? "columns" : separates;
  // With `separates: "nothing"`, a dash still marks a clue.
  const hasMarks =
    wanted === "nothing" && layouts[0]?.separates === "clue" && !layouts[0].delimiter;
  return hasMarks ? layouts[0] : layouts.find((layout) => layout.separates === wanted);
}

export function readText(text: string, language: Language, reading: Choices = {}): ReadText {
  const lines = linesOf(/^#html:true/m.test(text) ? withoutHtml(text) : text);
  if (reading.notation !== false)
    for (const line of lines) line.text = withEndingBracketed(line.text);
  const { layouts, close } = judge(lines);
  const chosen = reading.layout ?? layoutFrom(reading, layouts);
  const [layout = { separates: "nothing", delimiter: "" }] = chosen ? [chosen] : layouts;
  const read = readAs(layout, lines, reading, language);

  // Layouts that play the same words are no rivals.
  const byWords = new Map<string, ReadText["rivals"][number]>();
  for (const each of close > 1 ? layouts.slice(0, close) : []) {
    const { table } = each === layout ? read : readAs(each, lines, reading, language);
    const played = table.rows
      .flatMap(({ cells, leftOut }) => (leftOut ? [] : `${cells[0]}\t${cells[1]}`))
      .join("\n");
    if (played && !byWords.has(played)) byWords.set(played, { layout: each, table });
  }
  return { ...read, layout, layouts, rivals: byWords.size > 1 ? [...byWords.values()] : [] };
}

/** A table that has headings, as release 3 kept them, with their weeks and groups put on its rows. */
export function readHeadings(table: ListTable, language: Language, answers?: Answers): Read {
  const items = table.rows.map((row, at): Item => {
    const isHeading = row.leftOut === "heading";
    const text = row.cells.filter(Boolean).join(", ");
    const rows = isHeading ? [] : [row];
    return { line: at + 1, text, isMarked: false, isApart: false, isHeading, rows };
  });
  const { rows, questions } = answered(withHeadingsNamed(items), answers);
  return { table: withRepeatsOut({ ...table, rows }, language), questions };
}

function doubtsIn({ questions, rivals, grid }: ReadText, reading: Choices): Doubt[] {
  const isChosen = (reading.separates ?? reading.wordColumn ?? reading.clueColumn) !== undefined;
  const lines = new Map(questions.map(({ line, answer }) => [line, answer]));
  return [
    ...(rivals.length > 0 && !isChosen ? [{ key: "layout" as const }] : []),
    ...(grid && !grid.isSure && !isChosen ? [{ key: "columns" as const }] : []),
    ...[...lines].sort(([a], [b]) => a - b).map(([line, key]) => ({ line, key })),
  ];
}

function unclosedQuotes(text: string, rows: Row[]): LineProblem[] {
  // A doubled quote is CSV's escape, so a lone one in a cell was then meant.
  return (text.includes('""') ? [] : rows).flatMap(({ line = 1, cells, leftOut }) =>
    !leftOut && cells.some((cell) => /^"[^"]*$/.test(cell))
      ? { line, ...reason("unclosedQuote") }
      : [],
  );
}

/** Text that is too long for any list is refused before it is read. */
export function sizeProblemOf(text: string): Reason | undefined {
  if (!fitsInBytes(text, LIMITS.listBytes))
    return reason("listTooLarge", { limit: LIMITS.listBytes });
  const filledLines = text.match(/[^\s,;].*/g)?.length ?? 0;
  return filledLines > LIMITS.listRows
    ? reason("tooManyRows", { limit: LIMITS.listRows })
    : undefined;
}

export function readList(text: string, { language, reading = {}, builtIn }: ReadOptions): ReadList {
  const tooLong = builtIn ? undefined : sizeProblemOf(text);
  if (tooLong)
    return { table: tableOf([]), entries: [], problems: [{ line: 1, ...tooLong }], doubts: [] };
  const limit = builtIn ? LIMITS.builtInWords : LIMITS.listEntries;
  // One plain word a line leaves nothing to judge, and a Worker has little time for a dictionary of them.
  if (Object.keys(reading).length === 0 && !/[^\p{Ll}\r\n]|\n\r?\n\p{Ll}/u.test(text)) {
    const rows = clean(text)
      .split(/\r\n?|\n/)
      .flatMap((word, at) => (word ? { line: at + 1, cells: [word, ""] } : []));
    const table = withRepeatsOut({ ...tableOf([]), rows }, language);
    return { table, ...entriesIn(table, language, limit), doubts: [] };
  }
  // Nobody is asked about `words.txt`, so there a word on a line of its own is never taken for a title.
  const lone = (builtIn && clean(text).match(/^\p{Lu}\p{L}*$/gmu)) || [];
  const answers: Answers = reading.answers ?? lone.map((word) => [word, "word"]);
  const read = readText(text, language, { ...reading, answers });
  const { table } = read;
  const { entries, problems } = entriesIn(table, language, limit);
  return {
    table,
    entries,
    problems: [...problems, ...unclosedQuotes(text, table.rows)],
    doubts: doubtsIn(read, reading),
  };
}
