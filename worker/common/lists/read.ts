import type { Language } from "../alphabets";
import { LIMITS } from "../limits";
import type { Reading, Separates } from "../protocol";
import { type Problem, type Reason, Refusal, reason } from "../refusal";
import { byteLength } from "../text";
import { type Entry, readEntry } from "./entry";
import { type Layout, layoutOf } from "./layout";
import { type Parts, partsOf } from "./parts";
import { bareLines, type Row, splitClue, unquoted } from "./rows";
import { looksLikeTitle } from "./titles";

type Verdict =
  | { kind: "entry"; entry: Entry; unused?: string }
  | { kind: "title" | "header" | "divider" }
  | { kind: "repeat"; word: string; firstLine: number }
  | { kind: "problem"; reason: Reason };

/** How one line, or one word of a line with several, was read. */
export type ReadLine = Verdict & { line: number; text: string };

export interface ReadList {
  entries: Entry[];
  lines: ReadLine[];
  problems: Problem[];
  /** Present where the meaning of a comma, tab or the like was a guess. */
  separator?: { delimiter: string; separates: Separates };
}

interface ReadOptions {
  language: Language;
  reading?: Reading;
  /** `words.txt` and `--words` may be far longer than a host's list. */
  builtIn?: boolean;
}

const DIVIDER = /^(?:[-=_*~|:+–— ]{3,}|sep=.?|```\w*)$/;

/** Stands for every mark that can start a clue. */
export const CLUE_MARKS = "-";

function guessedSeparator({
  rows,
  header,
  delimiter,
  separates,
  clueMarks,
}: Layout): ReadList["separator"] {
  if (header) return undefined;
  if (delimiter) return { delimiter, separates };
  if (!rows.some(({ text }) => splitClue(text)[1])) return undefined;
  return { delimiter: CLUE_MARKS, separates: clueMarks ? "clue" : "nothing" };
}

function refused(line: number, why: Reason): ReadList {
  return { entries: [], lines: [], problems: [{ line, ...why }] };
}

/** The one reader: for the preview, the API, the packs, `words.txt` and `--words`. */
export function readList(text: string, { language, reading, builtIn }: ReadOptions): ReadList {
  if (!builtIn && (text.length > LIMITS.listBytes || byteLength(text) > LIMITS.listBytes)) {
    return refused(1, reason("listTooLarge", { limit: LIMITS.listBytes }));
  }
  const mostEntries = builtIn ? LIMITS.builtInWords : LIMITS.listEntries;
  const layout = layoutOf(bareLines(text), reading?.separates);
  const { rows, header } = layout;
  const colonClues = rows.some((row) => /: \S/.test(row.text));
  const titles = new Set(reading?.titles);
  const kept = new Set(reading?.kept);

  const entries: Entry[] = [];
  const lines: ReadLine[] = [];
  const problems: Problem[] = [];
  const firstLines = new Map<string, number>();

  const judge = (line: number, [word, clue, unused]: Parts): Verdict => {
    const entry = readEntry(unquoted(word), clue, language);
    if ("key" in entry) return { kind: "problem", reason: entry };
    const key = language === "tr" ? entry.word.toLocaleLowerCase("tr") : entry.word.toLowerCase();
    const firstLine = firstLines.get(key);
    if (firstLine) return { kind: "repeat", word: entry.word, firstLine };
    firstLines.set(key, line);
    return { kind: "entry", entry, unused };
  };

  const verdictsOn = (row: Row): Verdict[] => {
    if (DIVIDER.test(row.text)) return [{ kind: "divider" }];
    if (!kept.has(row.text)) {
      if (row.text === header?.text) return [{ kind: "header" }];
      if (titles.has(row.text) || looksLikeTitle(row, layout, colonClues))
        return [{ kind: "title" }];
    }
    if (row.unclosedQuote) return [{ kind: "problem", reason: reason("unclosedQuote") }];
    return partsOf(row, layout).map((parts) => judge(row.line, parts));
  };

  for (const row of rows) {
    for (const verdict of verdictsOn(row)) {
      lines.push({ line: row.line, text: row.text, ...verdict });
      if (verdict.kind === "entry") entries.push(verdict.entry);
      if (verdict.kind === "problem") problems.push({ line: row.line, ...verdict.reason });
    }
    if (entries.length + problems.length > mostEntries) {
      return refused(row.line, reason("tooManyEntries", { limit: mostEntries }));
    }
  }
  if (entries.length + problems.length === 0) {
    problems.push({ line: 1, ...reason("emptyList") });
  }
  return { entries, lines, problems, separator: guessedSeparator(layout) };
}

export function requireList(text: string, options: ReadOptions): ReadList {
  const list = readList(text, options);
  const [first] = list.problems;
  if (!first) return list;
  const { problems } = list;
  const values = { line: first.line, problem: first.message, more: problems.length - 1 };
  throw new Refusal({ ...reason("linesToMend", values), problems });
}
