// What a table holds: a list's words and clues, or a register's names and groups.

import type { Entry } from "#common/lists/entry";
import { readList } from "#common/lists/read";
import { type Columns, entriesOn, type ListTable, type Row } from "#common/lists/table";
import { LIMITS } from "#common/protocol/limits";
import { type Reason, reason } from "#common/protocol/refusal";
import type { Language } from "#common/text/languages";
import { hasUsableClue } from "#common/text/safe-clue";
import { plural, t } from "#i18n";

export interface TableKind {
  title: string;
  columns: { word: string; clue: string };
  /** Decides which words are repeats. A register has none. */
  language?: Language;
  tickLabel(row: number, text: string): string;
  ready(count: number): string;
  tooMany(count: number): Reason | undefined;
  entriesOn(row: Row, columns: Columns): Entry[] | Reason;
  /** What may stop a row being played, though not in every game. */
  noteOn?(entries: Entry[]): string | undefined;
  read(pasted: string): ListTable;
}

const wordKinds = new Map<string, TableKind>();

/** Cached, since a row is drawn again whenever its kind is a new object. */
export function wordListKind(language: Language, isByClue: boolean = false): TableKind {
  const key = `${language} ${isByClue}`;
  const unclued = (entries: Entry[]): Entry[] =>
    entries.filter((entry) => !hasUsableClue(entry, language));
  const kind = wordKinds.get(key) ?? {
    title: t`The list`,
    columns: { word: t`Word`, clue: t`Clue` },
    language,
    tickLabel: (row, text) => t`Play row ${row}: ${text}`,
    ready: (count) => plural(count, { one: "# word ready", other: "# words ready" }),
    tooMany: (count) =>
      count > LIMITS.listEntries
        ? reason("tooManyEntries", { limit: LIMITS.listEntries })
        : undefined,
    entriesOn(row, columns) {
      const found = entriesOn(row, columns, language);
      const words = isByClue && !("key" in found) ? unclued(found).map(({ word }) => word) : [];
      return words.length > 0 ? reason("cluesMissing", { words, count: words.length }) : found;
    },
    noteOn: (entries) =>
      unclued(entries).some(({ clue }) => clue)
        ? t`This clue is only the word again, so pupils cannot be asked by it.`
        : undefined,
    read: (pasted) => readList(pasted, { language }).table,
  };
  wordKinds.set(key, kind);
  return kind;
}

interface Check {
  /** Those of the ticked rows. */
  entries: Entry[];
  /** The places of the rows that cannot be used. */
  toMend: number[];
}

/** Shared by all that show a table, so that only a row that has changed is checked again, and once. */
const checked = new WeakMap<Row, { kind: TableKind; columns: string; found: Entry[] | Reason }>();

export function checkRow(row: Row, table: Columns, kind: TableKind): Entry[] | Reason {
  const [last, columns] = [checked.get(row), `${table.wordColumn} ${table.clueColumn}`];
  if (last?.kind === kind && last.columns === columns) return last.found;
  const found = kind.entriesOn(row, table);
  checked.set(row, { kind, columns, found });
  return found;
}

export function checkTable(table: ListTable, kind: TableKind): Check {
  const check: Check = { entries: [], toMend: [] };
  table.rows.forEach((row, at) => {
    const found = checkRow(row, table, kind);
    if ("key" in found) check.toMend.push(at);
    else check.entries.push(...found);
  });
  return check;
}
