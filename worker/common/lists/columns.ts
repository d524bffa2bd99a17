import type { Reading } from "../protocol";
import { caseless } from "../text";
import { cut, hasLetter, ONLY_NOTE, splitClue } from "./cells";
import type { Line } from "./lines";
import { COLUMN_NAMES, languageCalled, UNIT_NUMBER } from "./names";

/** What a header's cell says of its column. */
export type Label = { kind?: string; language?: string };

export const DIVIDER = /^[-=_*~|:+–—\s]{3,}$/;

export function labelOf(cell: string): Label {
  const words = caseless(cell.slice(0, 60)).match(/\p{L}+|#/gu) ?? [];
  // "the word" and "a hint" are an entry's, and so is anything longer than a name.
  const isLong = words.length > (/^\p{Lu}/u.test(cell) ? 4 : 2);
  if (isLong || /\d|^(?:an?|the|to|l[aeo]s?|el|der|die|das) /i.test(cell)) return {};
  const [kind] = COLUMN_NAMES.find(([, names]) => words.some((word) => names.test(word))) ?? [];
  const named = kind || words.length === 1 ? words : [];
  return { kind, language: named.map((word) => languageCalled(word, !!kind)).find(Boolean) };
}

/** Puts "Word: …", "Meaning: …" and "Example: …" side by side. */
export function joinLabelled(lines: Line[]): Line[] {
  const labelled = lines.map(({ text }) => /^[\s*_]{0,20}([\p{L} ]{1,20})[*_]*:(.*)/u.exec(text));
  const recurs = (at: number): boolean =>
    [-4, -3, -2, 2, 3, 4].some((by) => labelled[at + by]?.[1] === labelled[at]?.[1]);
  const tabbed = (text: string): string => splitClue(text).join("\t").trim();
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [[, label = "", rest = ""] = [], last] = [labelled[at] ?? [], joined[joined.length - 1]];
    const kind = label && recurs(at) && labelOf(label).kind;
    const text = rest.replaceAll("*", "").trim();
    if (kind === "word") joined.push({ ...line, text });
    else if (!kind || kind === "group" || !last) joined.push(line);
    else last.text = `${last.text.includes("\t") ? last.text : tabbed(last.text)}\t${text}`;
  }
  return joined;
}

/** Columns headed "Week 1", "Week 2" and so on go one below the other. */
export function stackWeeks(lines: Line[]): Line[] {
  const top = lines.slice(0, 4).findIndex(({ text }) => /\d[\t,;]/.test(text));
  const delimiter = /\d([\t,;])/.exec(lines[top]?.text ?? "")?.[1] ?? "\t";
  const weeks = cut(lines[top]?.text ?? "", delimiter).slice(0, 100);
  if (weeks.length < 2 || !weeks.every((week) => UNIT_NUMBER.test(week))) return lines;
  const split = (line: Line) => cut(line.text, delimiter).map((text) => ({ ...line, text }));
  const cells = lines.slice(top).map(split);
  const column = (at: number): Line[] => cells.flatMap((row) => (row[at]?.text ? row[at] : []));
  if (cells.some(({ length }) => length > weeks.length)) return lines;
  return [...lines.slice(0, top), ...weeks.flatMap((_, at) => column(at))];
}

/** It has only titles above it, and its names differ in meaning: "palabra, word" is an entry. */
export function findHeader(lines: Line[]): (Line & { delimiter: string }) | undefined {
  for (const [at, line] of lines.slice(0, Math.min(12, lines.length - 1)).entries()) {
    const below = lines[at + 1]?.text ?? "";
    for (const delimiter of line.isMarked ? [] : ["\t", "|", ";", ",", ""]) {
      const cells = cut(line.text, delimiter).filter((cell) => /[\p{L}#]/u.test(cell));
      if (cells.length < 2) continue;
      const named = cells.map(labelOf).filter(({ kind, language }) => kind ?? language);
      const hasWord = named.some(({ kind, language }) => kind === "word" || language);
      const differ = new Set(named.map(({ kind, language }) => `${kind}${language}`)).size > 1;
      const under = cut(below, delimiter).filter(Boolean);
      const isCapital = cells.every((cell) => /^[\p{Lu}#][^\d]*$/u.test(cell));
      const standsOut = isCapital && /^\P{L}*\p{Ll}/u.test(below) && under.length === cells.length;
      // A run of words may hold "answer" and "question" by chance.
      const isSure = named.length === cells.length || (delimiter && !line.text.includes(", "));
      const isNamed = hasWord && ((differ && isSure) || (standsOut && named.length === 1));
      const isUnderlined = DIVIDER.test(below) && /[\t|]/.test(delimiter);
      if (isUnderlined || (isNamed && (delimiter || under[1]))) return { ...line, delimiter };
      if (cells.every((cell) => /^\p{Ll}[^\d:]*$/u.test(cell))) return undefined;
    }
  }
  return undefined;
}

/** The word's, the clue's and the week's, from 1. With no clues, theirs is an empty one. */
export function chooseColumns(rows: string[][], labels: Label[], own: string, chosen: Reading) {
  const width = rows.reduce((most, { length }) => Math.max(most, length), labels.length);
  const kinds = Array.from({ length: Math.min(width, 100) }, (_, at) => {
    const cells = rows.map((row) => row[at] ?? "").filter(Boolean);
    const { kind, language } = labels[at] ?? {};
    if (language && (kind ?? "word") === "word")
      return `${language === own ? "own " : ""}${kind ?? "language"}`;
    if (kind || !cells.some(hasLetter)) return kind ?? (cells.length > 0 ? "figures" : "");
    if (cells.every((cell) => UNIT_NUMBER.test(cell))) return "group";
    return at > 0 && cells.every((cell) => ONLY_NOTE.test(cell)) ? "note" : "text";
  });
  const first = (wanted: string, taken?: number): number | undefined =>
    wanted
      .split(",")
      .map((kind) => kinds.findIndex((is, at) => is === kind && at + 1 !== taken) + 1)
      .find(Boolean);
  const words = "own word,word,own language,language,text,group,clue,figures";
  const word = chosen.wordColumn ?? first(words, chosen.clueColumn) ?? 1;
  const clues = `clue,language,own language,word,example,text,note${word === 1 ? ",figures" : ""}`;
  const clue = (chosen.clueColumn ?? first(clues, word)) || Math.max(width, word) + 1;
  return { wordColumn: word, clueColumn: clue, groupColumn: first("group", word) ?? 0 };
}
