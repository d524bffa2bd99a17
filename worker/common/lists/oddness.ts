// Weighs how odd a line is among its neighbours. To read lists better, change a weight: add no case.

import type { Difference } from "./unlike";

/** Points towards asking the teacher about a line, and towards proposing that it is no entry. */
type Weights = [toAsk: number, toLeaveOut: number];

const ENOUGH: Weights = [4, 9];

const DIFFERENCES: Record<Difference, Weights> = {
  capital: [3, 4],
  shouting: [4, 4],
  digit: [4, 5],
  symbol: [4, 2],
  stray: [10, 4],
  sentence: [4, 2],
  longer: [3, 4],
  muchLonger: [1, 2],
  cells: [4, 3],
  clue: [4, 2],
  unmarked: [4, 4],
};

/** What makes a line that differs more like a title or a note, or less. */
const SETTING = {
  atEdge: [2, 2],
  underGap: [1, 3],
  underNote: [2, 3],
  /** It opens a block, with a capital that the others lack. */
  setOff: [4, 6],
  /** It has such a capital and comes again, like a group's name under each week. */
  recurs: [4, 6],
  /** It has a word such as "spellings", "week" or "group". */
  named: [2, 4],
  startsSmall: [0, -4],
  hasCompany: [-3, -3],
  hasClue: [-2, -4],
  isMarked: [-2, -9],
  /** As in "Bonus: rhythm, rhyme". */
  listsWords: [0, -7],
} satisfies Record<string, Weights>;

type Setting = Record<keyof typeof SETTING, boolean>;

/** A `faint` line is asked about only among headings. */
type Oddness = "faint" | "odd" | "noEntry" | undefined;

export function oddness(differences: Set<Difference>, setting: Setting): Oddness {
  const holds = new Map(Object.entries(setting));
  const weights = [
    ...Array.from(differences, (name) => DIFFERENCES[name]),
    ...Object.entries(SETTING).flatMap(([name, each]) => (holds.get(name) ? [each] : [])),
  ];
  const sum = (of: 0 | 1): number => weights.reduce((total, each) => total + each[of], 0);
  if (sum(1) >= ENOUGH[1]) return "noEntry";
  if (sum(0) >= ENOUGH[0]) return "odd";
  return sum(0) > 1 ? "faint" : undefined;
}
