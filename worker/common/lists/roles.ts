// Proposes what each column is, from its name or else from its cells.

import type { Reading } from "#common/protocol/list-schemas";
import { columnsOf, hasLetter, isRun, ONLY_NOTE, shareOf, tally, wordsIn } from "./cells";
import type { Role } from "./choices";
import { labelOf, UNIT_NUMBER } from "./names";

const DATE = /^\d+[/.-]\d+|^(?:\S+ )?\d+\p{L}{0,2}\.? \p{L}{3,}|^\p{L}{3,} \d+$/u;

/** "Week 3", "4 Jan" or "08/01/2027". */
export const namesTime = (cell: string): boolean => UNIT_NUMBER.test(cell) || DATE.test(cell);

function kindOfCells(cells: string[], at: number): string {
  if (!cells.some((cell) => /[\p{L}\d]/u.test(cell))) return "empty";
  if (shareOf(cells, (cell) => UNIT_NUMBER.test(cell) || (at === 0 && DATE.test(cell))) > 0.6)
    return "unit";
  if (shareOf(cells, (cell) => !hasLetter(cell) || /^[a-z][.)]$/i.test(cell)) > 0.6)
    return "figures";
  return at > 0 && cells.every((cell) => ONLY_NOTE.test(cell)) ? "note" : "text";
}

/** What a header's cell says its column holds. Nothing for "Week 1" or "Red group", which head words. */
export function kindOfName(name: string, ownLanguage?: string): string | undefined {
  const { kind, language } = labelOf(name);
  if (language && (kind ?? "word") === "word")
    return `${language === ownLanguage ? "own " : ""}${kind ?? "language"}`;
  const isOnePart =
    (kind !== "word" && /\d/.test(name)) ||
    (kind === "group" && !/^(?:spelling )?\p{L}+$/iu.test(name));
  return isOnePart ? undefined : kind;
}

/** `isSure` unless another column could as well be the words. */
export function proposeRoles(
  rows: string[][],
  header: string[],
  language: string,
  chosen: Reading = {},
): { roles: Role[]; isSure: boolean } {
  const columns = columnsOf(rows, header.length);
  const kinds = columns.map((cells, at) => {
    const own = kindOfCells(cells, at);
    const named = kindOfName(header[at] ?? "", language);
    if (own === "unit" && at === 0 && named === "other") return own;
    return own === "empty" && !/word$|clue/.test(named ?? "") ? own : (named ?? own);
  });
  const placesOf = (kind: string): number[] => kinds.flatMap((is, at) => (is === kind ? at : []));
  const first = (wanted: string, taken?: number): number | undefined =>
    wanted
      .split(",")
      .flatMap(placesOf)
      .find((at) => at !== taken);
  const holdsRuns = (at: number): boolean =>
    shareOf(columns[at] ?? [], (cell) => isRun(cell)) >= 0.5;
  const isShort = (at: number): boolean =>
    shareOf(columns[at] ?? [], (cell) => wordsIn(cell) === 1) > 0.6;

  const chosenClue = chosen.clueColumn === undefined ? undefined : chosen.clueColumn - 1;
  const named = chosen.wordColumn
    ? chosen.wordColumn - 1
    : first("own word,word,own language,language,term", chosenClue);
  const word = named ?? first("text,topic,clue,figures", chosenClue) ?? 0;
  const clue =
    chosenClue ??
    first(`clue,language,own language,word,example,text,note${word === 0 ? ",figures" : ""}`, word);
  const hasNamedClue =
    chosenClue !== undefined || !["text", "note", "word", undefined].includes(kinds[clue ?? -1]);

  // Columns that are alike are each a column of words: under the same name, under the names of weeks or groups, or beside a week.
  const texts = placesOf("text");
  const alike = texts.filter((at) => isShort(at) || holdsRuns(at));
  const numbered = texts.filter((at) => kinds[at - 1] === "figures");
  const isUnderNames = alike.length > 1 && alike.every((at) => header[at]);
  const isByWeek = kinds.includes("unit") && (alike.length > 2 || alike.some(holdsRuns));
  let several: number[] = [];
  if (named !== undefined) {
    const same = placesOf("word").filter((at) => !labelOf(header[at] ?? "").language);
    if (!chosen.wordColumn && same.length > 1) several = same;
    else if (!hasNamedClue && holdsRuns(named)) several = [named];
  } else if (!hasNamedClue && (isUnderNames || isByWeek))
    several = header.length === 0 && alike.some(holdsRuns) ? alike.filter(holdsRuns) : alike;
  else if (numbered.length > 1 && numbered.every(isShort)) several = numbered;

  const unit = first("unit,topic", word);
  const roles = Array.from({ length: Math.max(kinds.length, word + 1) }, (_, at): Role => {
    if (several.includes(at)) return "words";
    if (several.length === 0 && (at === word || at === clue)) return at === word ? "word" : "clue";
    const isBeside =
      several.includes(at - 1) &&
      (kinds[at] === "clue" || (several === numbered && kinds[at] === "text"));
    if (isBeside) return "clue";
    // "Autumn" is part of the name of its Week 1.
    if (kinds[at] === "unit" || at === unit || (kinds[at] === "term" && unit !== undefined))
      return "unit";
    const recurs =
      several.length > 0 &&
      kinds[at] === "text" &&
      tally(columns[at] ?? []).size * 2 <= rows.length;
    return kinds[at] === "group" || recurs ? "group" : "nothing";
  });
  return {
    roles,
    isSure:
      named !== undefined ||
      (kinds[word] === "text" &&
        texts.length < 3 &&
        several.length === 0 &&
        (hasNamedClue || !texts.some((at) => header[at]))),
  };
}
