// Reads a class's names, and their groups, as they come from a register, and says what it is unsure of.

import type { Question } from "#common/lists/answers";
import { columnsOf, cut, hasLetter, shareOf, wordsIn } from "#common/lists/cells";
import type { Answers } from "#common/lists/choices";
import { type Line, linesOf } from "#common/lists/lines";
import { GROUP_WORD } from "#common/lists/names";
import type { Row } from "#common/lists/table";
import { compare, type Difference } from "#common/lists/unlike";
import { isName, likelyRoles, type NameRole, rolesUnder } from "./register-columns";
import { groupRank, isGender } from "./register-words";

export type NameAnswer = "pupil" | "group" | "out";

export interface RegisterChoices {
  roles?: NameRole[];
  answers?: Answers<NameAnswer>;
  hiddenLines?: number[];
}

export interface Register {
  /** A row for each pupil, with their name and their group. */
  rows: Row[];
  questions: Question<NameAnswer>[];
  grid: { header: string[]; rows: string[][]; roles: NameRole[] };
  /** No header says what the columns are, or more than one could be the groups. */
  asksColumns: boolean;
}

type Cut = Line & { cells: string[] };

const ADDRESS = /\s*<[^<>\s]*>/g;
/** A date of birth after a name, and whatever follows it. */
const DATE_ON = /\s\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}.*/;
const MOST_TITLES = 5;

/** Without its number, e-mail address and date of birth. "Smith, Tom" becomes "Tom Smith". */
function bare(cell: string): string {
  return cell
    .replace(/^\d{1,3}\s+(?=\p{L})/u, "")
    .replace(ADDRESS, "")
    .replace(DATE_ON, "")
    .replace(/^([^,]+), ([^,]+)$/, "$2 $1");
}

function cutLines(text: string): Cut[] {
  const lines = linesOf(text);
  const delimiter = ["\t", ";", ","].find(
    (mark) => shareOf(lines, ({ text }) => text.includes(mark)) > 0.5,
  );
  const all = lines.map((line) => ({ ...line, cells: cut(line.text, delimiter ?? "\n") }));
  // A cell may hold all of a group's names. With only one comma, it would be "Smith, Tom".
  const column = columnsOf(all.map(({ cells }) => cells)).findIndex((cells) =>
    cells.some((cell) => cell.split(", ").length > 2),
  );
  if (column < 0 || !delimiter) return all;
  return all.flatMap((line) =>
    (line.cells[column] ?? "").split(", ").map((name) => ({
      ...line,
      cells: line.cells.map((cell, at) => (at === column ? name : cell)),
    })),
  );
}

const cellsAs = (cells: string[], roles: NameRole[], ...wanted: NameRole[]): string[] =>
  wanted.flatMap((role) => cells.filter((cell, at) => cell && roles[at] === role));

const nameIn = (cells: string[], roles: NameRole[]): string =>
  cellsAs(cells, roles, "given", "middle", "family").join(" ");

const textOf = ({ cells }: Cut): string => cells.filter(Boolean).join(", ");

/** What is proposed for each line that is unlike the others. */
function likelyAnswers(lines: Cut[], roles: NameRole[]): (NameAnswer | undefined)[] {
  const partsOf = ({ cells }: Cut): number => cellsAs(cells, roles, "given", "family").length;
  const haveBoth = shareOf(lines, (line) => partsOf(line) > 1) >= 0.5;
  const shapes = lines.map((line, at) => ({
    text: nameIn(line.cells, roles) || (line.cells.find(Boolean) ?? ""),
    isMarked: line.isMarked || /^\d+\s/.test(line.text),
    opensBlock: line.isApart,
    closesBlock: lines[at + 1]?.isApart ?? true,
    weight: 1,
  }));
  // A markbook's rows for dates and totals have only one of the two names.
  const hasBoth = lines.map((line) => partsOf(line) > 1);
  const [first, last] = [hasBoth.indexOf(true), hasBoth.lastIndexOf(true)];
  const isOutside = (at: number): boolean => haveBoth && (at < first || at > last);
  const areWhole = shareOf(shapes, ({ text }) => wordsIn(text) > 1) > 0.6;
  const verdicts = compare(shapes).map(
    ({ differences, isAtTop, isAtFoot }, at): NameAnswer | undefined => {
      const has = (...some: Difference[]): boolean => some.some((each) => differences.has(each));
      const { text = "", opensBlock, closesBlock } = shapes[at] ?? {};
      const isShort = (areWhole || haveBoth) && wordsIn(text) === 1;
      if (isGender(text) || !hasLetter(text)) return "out";
      if (text.endsWith(":") || GROUP_WORD.test(text)) return "group";
      const isSetOff = (at === 0 || opensBlock) && closesBlock && lines.length > 2;
      if (has("sentence") || (has("digit") && (isAtTop || has("muchLonger")))) return "out";
      if (isOutside(at) || (has("unmarked") && isAtTop)) return "out";
      if (isSetOff && (isShort || has("longer")) && shareOf(lines, ({ isApart }) => isApart) < 0.5)
        return "out";
      if (isShort && (at === 0 || opensBlock) && lines.length > 3) return "group";
      return isShort || has("digit", "unmarked") || ((isAtTop || isAtFoot) && has("longer"))
        ? "pupil"
        : undefined;
    },
  );
  // A heading that is the only one is the class's name.
  const hasGroups = verdicts.filter((verdict) => verdict === "group").length > 1;
  return verdicts.map((verdict) => (verdict === "group" && !hasGroups ? "out" : verdict));
}

function pupilsOn(cells: string[], roles: NameRole[], header: string[], above: string): string[][] {
  const group = cells[roles.indexOf("group")] || above;
  const others = cells.flatMap((cell, at) => {
    if (roles[at] === "members")
      return [[cell, isGender(header[at] ?? "") ? "" : (header[at] ?? "")]];
    return roles[at] === "more" && isName(cell) ? [[cell, group]] : [];
  });
  return [[nameIn(cells, roles), group], ...others].filter(([name]) => hasLetter(name));
}

export function readRegister(text: string, choices: RegisterChoices = {}): Register {
  const all = cutLines(text);
  const namedAt = all
    .slice(0, MOST_TITLES)
    .findIndex(({ cells }) => nameIn(cells, rolesUnder(cells)));
  const named = all[namedAt]?.cells;
  // A long register has its header on each page.
  const below = all
    .slice(namedAt + 1)
    .filter(({ cells }) => `${cells}` !== `${named}`)
    .map((line) => ({ ...line, cells: line.cells.map(bare) }));
  const belowCells = below.map(({ cells }) => cells);
  const roles = choices.roles ?? (named ? rolesUnder(named) : likelyRoles(belowCells, text));
  const isUnderGroups = !named && roles.includes("members");
  const [header = [], body] = isUnderGroups ? [below[0]?.cells, below.slice(1)] : [named, below];

  const titles = all.slice(0, Math.max(0, namedAt));
  const likely = [...titles.map((): NameAnswer => "out"), ...likelyAnswers(body, roles)];
  const [chosen, hidden] = [new Map(choices.answers), new Set(choices.hiddenLines)];
  const questions: Register["questions"] = [];
  let group = "";
  const rows = [...titles, ...body].flatMap((cutLine, at): Row[] => {
    const [{ line, cells }, text, proposed] = [cutLine, textOf(cutLine), likely[at]];
    const answer = proposed && (chosen.get(text) ?? proposed);
    if (proposed && answer && !hidden.has(line))
      questions.push({ line, text, likely: proposed, answer });
    if (answer === "group") group = text.replace(/:$/, "");
    if (answer === "group" || answer === "out") return [];
    const pupils = pupilsOn(cells, roles, header, group);
    const leftOut = hidden.has(line) ? "unticked" : undefined;
    if (pupils.length === 0) pupils.push([text, group]);
    return pupils.map((cells) => ({ line, cells, leftOut }));
  });
  const grid = {
    header,
    rows: body.filter((_, at) => !likely[titles.length + at]).map(({ cells }) => cells),
    roles,
  };
  const asksColumns = named
    ? named.filter((cell) => groupRank(cell) > 0).length > 1
    : body.length > 1 && columnsOf(grid.rows).filter((cells) => cells.some(isName)).length > 1;
  return { rows, questions, grid, asksColumns };
}
