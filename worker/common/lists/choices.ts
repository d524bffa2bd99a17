// What the teacher can choose, to overrule how a list's text was read.

import type { Reading } from "#common/protocol/list-schemas";

/** What the `delimiter` separates. An empty one stands for a dash or colon before a clue. */
export interface Layout {
  separates: NonNullable<Reading["separates"]> | "columns";
  delimiter: string;
}

/** What a column is. A cell of `words` may hold several. A `unit` is a week or lesson. */
export type Role = "word" | "clue" | "words" | "unit" | "group" | "nothing";

/** What a line is. `clue` is a word with its clue, and `rest` continues the clue above. */
export type Answer = "word" | "clue" | "words" | "rest" | "unit" | "group" | "out";

/** Lines are named by their text, so an answer outlives a change to the lines round it. */
export type Answers<Given = Answer> = [text: string, answer: Given][];

export interface Choices extends Reading {
  layout?: Layout;
  hasHeader?: boolean;
  roles?: Role[];
  answers?: Answers;
  /** Of a workbook: the lines that were hidden, and those that are the names of its sheets. */
  hiddenLines?: number[];
  sheetLines?: number[];
}
