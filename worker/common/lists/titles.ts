// Tells titles and remarks from entries.

import type { LeftOut } from "../list-table";
import { isGroupsName } from "../register-words";
import { clueMarkIn, hasLetter, isRun, splitClue, wordsIn } from "./cells";
import { DIVIDER } from "./header";
import type { Line } from "./lines";
import { FORM_LINE, HOLIDAY, NO_WORDS, namesList, UNIT_NUMBER } from "./names";

/** An export's settings, such as Anki's "#html:true", Markdown's fences, and a key to the stars. */
const SETTING =
  /^(?:#(?:separator|html|tags|columns|deck|notetype|\w+ column):|sep=.?$|```|\*? ?=\s)/;

function isTitle(part: string): boolean {
  const [head, rest] = splitClue(part.replace(/^\*+|"/g, ""));
  return namesList(head, /^\D+$/.test(rest)) || (UNIT_NUMBER.test(rest) && rest.length < 12);
}

/** What a line says of itself, whatever is round it. */
export function ownKind(line: Line, colonClues: boolean): LeftOut | undefined {
  const text = line.text.trim().replace(/[,;]{1,30}$/, "");
  if (/^\p{L}+$/u.test(text)) return undefined;
  if (!text || DIVIDER.test(text) || SETTING.test(text) || FORM_LINE.test(text)) return "remark";
  // In a "word: clue" list, "word:" is a word whose clue is missing.
  const isLabel = /^[^\t]*:$/.test(text) && (!colonClues || line.isRun || text.includes(" "));
  const parts = text.split(/[\t;|,]/).filter(Boolean);
  const isNamed = !line.isMarked && parts.every(isTitle);
  return isLabel || isNamed || /^#+\s/.test(text) ? "heading" : undefined;
}

/** Whether the entries are numbered or bulleted, so that a line with no mark is none. */
export function isMarkedList(lines: Line[]): boolean {
  const marked = lines.filter(({ isMarked }) => isMarked).length;
  const lone = lines.filter(({ isMarked, text }) => !isMarked && !/\S[\s,]+\S/.test(text)).length;
  return marked > Math.max(1, lone) && marked * 3 >= lines.length;
}

/** Among weeks, a line such as "HALF TERM" or "Week 6: no spellings" is neither a heading nor a word. */
export function withHolidaysLeftOut(lines: Line[]): Line[] {
  if (lines.filter(({ text }) => UNIT_NUMBER.test(text)).length < 2) return lines;
  return lines.map((line) => {
    const parts = line.text.split(/[\t,;|:()]|\s[–-]\s/).map((part) => part.trim());
    const said = parts.filter((part) => hasLetter(part) && !UNIT_NUMBER.test(part));
    const names = new Set(said.filter((part) => !NO_WORDS.test(part)));
    // Two names are a phrase and its translation.
    const isHoliday =
      /^\p{Lu}/u.test(said[0] ?? "") &&
      names.size < 2 &&
      [...names].every((part) => HOLIDAY.test(part));
    return isHoliday ? { ...line, leftOut: "remark" } : line;
  });
}

/** Names that come again under each week, beginning right under it. */
function recurringNames(lines: Line[]): Set<string> {
  const texts = lines.map(({ text }) => text.trim());
  const [seen, again] = [new Set<string>(), new Set<string>()];
  for (const text of texts)
    if (/^\p{Lu}\p{Ll}+$/u.test(text)) (seen.has(text) ? again : seen).add(text);
  const firsts = texts.filter((_, at) => UNIT_NUMBER.test(texts[at - 1] ?? ""));
  const areGroups =
    again.size > 1 &&
    firsts.length > 1 &&
    firsts.every((text) => text === firsts[0] && again.has(text));
  return areGroups ? again : new Set();
}

/** Among plain words in small letters, "Red group" is a heading, and "Test on Friday 12th" is for the parents. */
export function withAsidesLeftOut(lines: Line[]): Line[] {
  const plain = lines.filter(({ text }) => /^\p{Ll}\S*(?: \S+)?(?:$|, )/u.test(text.trim()));
  if (plain.length < 3) return lines;
  const recurring = recurringNames(lines);
  const unnamed = lines.filter(
    ({ text }) => !namesList(text) && !recurring.has(text.trim()) && !isGroupsName(text),
  );
  if (plain.length * 3 < unnamed.length * 2) return lines;
  const isCapital = ({ text, isMarked }: Line): boolean =>
    !isMarked && /^\p{Lu}[^\t,]*$/u.test(text.trim());
  const groups = lines.filter(
    (line) => isCapital(line) && (recurring.has(line.text.trim()) || isGroupsName(line.text)),
  );
  const headings = new Set(groups.length > 1 ? groups : []);
  return lines.map((line) => {
    const { text } = line;
    if (headings.has(line)) return { ...line, leftOut: "heading" };
    const isNote =
      isCapital(line) && wordsIn(text) > 3 && /\d|[.!]\s*$/.test(text) && !namesList(text);
    return isNote ? { ...line, leftOut: "remark" } : line;
  });
}

function headedRun(line: Line, label: string, run: string): Line[] {
  return [`${label}:`, run].map((text) => ({ ...line, text, isRun: true }));
}

/** "Red: cat, hat, mat". A group's name comes again each week with other words, as a word with its clue would not. */
export function unpackGroups(lines: Line[]): Line[] | undefined {
  const body = lines.filter(({ leftOut, text }) => !leftOut && !namesList(text));
  const labelled = new Map(
    body.flatMap((line) => {
      const [name, run] = splitClue(line.text);
      return /^\p{Lu}[^\t,;|]*$/u.test(name) && isRun(run, 1) ? [[line, { name, run }]] : [];
    }),
  );
  const parts = [...labelled.values()];
  const names = new Set(parts.map(({ name }) => name));
  const different = new Set(parts.map(({ name, run }) => name + run));
  const areRuns = parts.filter(({ run }) => isRun(run)).length * 3 > body.length * 2;
  const recur =
    names.size * 3 <= different.size * 2 && lines.some(({ text }) => UNIT_NUMBER.test(text));
  const areNamed = parts.every(({ name, run }) => isGroupsName(name) && isRun(run, 3));
  if (names.size < 2 || !areRuns || !(recur || areNamed)) return undefined;
  const asides = new Set(body.filter(({ text }) => /^\p{Lu}[^,]*$/u.test(text)));
  return lines.flatMap((line, at): Line[] => {
    const [part, next] = [labelled.get(line), lines[at + 1]];
    if (part) return headedRun(line, part.name, part.run);
    if (!asides.has(line)) return [line];
    return [{ ...line, leftOut: next && labelled.has(next) ? "heading" : "remark" }];
  });
}

/** Puts a label and its words, or each flashcard of a one-line export, on lines of their own. */
export function unpack(line: Line, isAlone: boolean, everyLabel: boolean): Line[] {
  if (!/[,;]/.test(line.text)) return [line];
  const [label, rest] = splitClue(line.text);
  const isLabel = everyLabel || namesList(label) || /^(?:words|spellings)$/i.test(label);
  if (isLabel && !/[\t,;]/.test(label) && isRun(rest)) return headedRun(line, label, rest);
  const ways = [";", ","].map((between) => line.text.split(between).filter(hasLetter));
  const isDeck = (cards: string[]): boolean =>
    cards.length > 1 &&
    (cards.every(clueMarkIn) || cards.every((card) => /^[^"]*[,\t]/.test(card)));
  return (isAlone && ways.find(isDeck)?.map((text) => ({ ...line, text }))) || [line];
}
