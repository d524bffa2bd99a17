// A list that is being worked on: its text, the choices of how to read that, and the edited table.

import type { Choices } from "#common/lists/choices";
import { type Read, type ReadText, readHeadings, readText } from "#common/lists/read";
import { type ListTable, tableOf, withRepeatsOut } from "#common/lists/table";
import type { Scheme } from "#common/protocol/schemes";
import type { SharedList } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { recall } from "../../ui/memory";
import { proposeLanguage } from "./propose-language";
import { withEditsOf } from "./table-edits";

declare module "../../ui/memory" {
  interface Memory {
    /** Of the list that was last kept or used here. */
    listLanguage?: Language;
  }
}

export interface ListDraft {
  id: number;
  text: string;
  /** In place of a text: a table whose headings have yet to become weeks and groups. */
  headed?: ListTable;
  reading: Choices;
  /** The questions that have been answered with "That's right". */
  accepted: string[];
  table: ListTable;
  /** The table no longer follows the text, so typing begins another list. */
  isTable: boolean;
  language: Language;
  isLanguageChosen: boolean;
  /** The languages that it may be in, where that is a question. */
  languages?: Language[];
  /** As typed. */
  name: string;
  keptAs?: string;
  /** Of the kept list that this one was opened from. */
  version?: string;
  /** The name under which it could not be kept without replacing other work. */
  clashesAs?: string;
  /** It was left unkept on an earlier page of this tab. */
  isCarried?: boolean;
  /** The year of the spelling scheme that it was opened from, with each week's rule. */
  scheme?: { id: string; units: Scheme["units"] };
  /** What a colleague, or the scheme, calls it. */
  title?: string;
  /** A colleague's list as it came, so that their link leads back to these changes. */
  sharedAs?: string;
  /** The text that a kept list was read from, if it was kept as text. */
  original?: string;
  /** The list that was on show when this one was begun. */
  follows?: number;
  hasChanged: boolean;
}

export type UpdateDraft = (change: (now: ListDraft) => ListDraft) => void;

export interface ListProps {
  list: ListDraft;
  update: UpdateDraft;
}

export function blankDraft(): ListDraft {
  return {
    id: Date.now() + Math.random(),
    text: "",
    reading: {},
    accepted: [],
    table: tableOf([]),
    isTable: false,
    language: proposeLanguage(tableOf([]), recall().listLanguage).language,
    isLanguageChosen: false,
    name: "",
    hasChanged: false,
  };
}

export function draftOf({ table, language }: Pick<SharedList, "table" | "language">): ListDraft {
  const draft = { ...blankDraft(), table, language, isTable: true, isLanguageChosen: true };
  if (!table.rows.some(({ leftOut }) => leftOut === "heading")) return draft;
  return { ...draft, headed: table, table: readHeadings(table, language).table };
}

/** A cache, keyed by a draft's `reading`, which `reread` replaces each time. */
const readings = new WeakMap<Choices, Read & Partial<ReadText>>();

export function readingOf(draft: ListDraft): Read & Partial<ReadText> {
  const { text, headed, reading, language } = draft;
  const read =
    readings.get(reading) ??
    (headed ? readHeadings(headed, language, reading.answers) : readText(text, language, reading));
  readings.set(reading, read);
  return read;
}

/** Reads it again with these choices. Edits to the table stay. */
export function reread(draft: ListDraft, choices: Choices = {}): ListDraft {
  const next = { ...draft, reading: { ...draft.reading, ...choices }, hasChanged: true };
  if (!draft.text && !draft.headed && draft.isTable) return next;
  const { rows } = readingOf(next).table;
  const table = withRepeatsOut(withEditsOf(draft.table, rows), next.language);
  if (draft.isLanguageChosen) return { ...next, table };
  const { language, languages } = proposeLanguage(table, recall().listLanguage);
  if (language === draft.language) return { ...next, table, languages };
  // Read it once more: under a header such as "English, Spanish", the language picks the column.
  const inLanguage = reread({ ...next, language, isLanguageChosen: true });
  return { ...inLanguage, languages, isLanguageChosen: false };
}

export function withTable(draft: ListDraft, table: ListTable): ListDraft {
  return { ...draft, table, isTable: true, hasChanged: true };
}

function questionsOn(draft: ListDraft): string[] {
  const { questions, rivals = [], grid } = readingOf(draft);
  return [
    ...(rivals.length > 0 ? ["layout"] : []),
    ...(grid?.isSure === false ? ["columns"] : []),
    ...(draft.languages ? ["language"] : []),
    ...questions.map(({ text, likely }) => `${likely} ${text}`),
  ];
}

export function hasQuestions(draft: ListDraft): boolean {
  const accepted = new Set(draft.accepted);
  return questionsOn(draft).some((question) => !accepted.has(question));
}

/** A layout or a language that has been accepted is fixed, whatever is typed afterwards. */
export function withAllAccepted(draft: ListDraft): ListDraft {
  const { rivals = [], layout } = readingOf(draft);
  const isLanguageChosen = draft.isLanguageChosen || draft.languages !== undefined;
  const accepted = questionsOn(draft);
  return reread({ ...draft, accepted, isLanguageChosen }, rivals.length > 0 ? { layout } : {});
}
