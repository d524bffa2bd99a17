// The one test for a line that does not belong: it is unlike the others in its marks, its number of
// words or its cells. It knows no words of any language.

import { commonest, shareOf, tally, wordsIn } from "./cells";

/** A line, as far as it can be compared with another. */
export interface Shape {
  /** What would be its word, or its pupil's name. */
  text: string;
  clue?: string;
  isMarked: boolean;
  /** Its delimiter. Absent if it has only one cell. */
  cutBy?: string;
  /** A heading or an empty line is next to it, on that side. */
  opensBlock: boolean;
  closesBlock: boolean;
  /** How many entries it holds. */
  weight: number;
}

const SIGNS = {
  digit: /\d/,
  sentence: /[:!?_@]|,\s*$|\p{Ll}{3}\.(?: |$)|…|\.\.\./u,
  symbol: /[/+]|^-|-$/,
  capital: /^\P{L}*\p{Lu}/u,
  /** A sum or a time of day. It is no word to play, however many lines have one. */
  stray: / \+ |\d:\d\d/,
  shouting: /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u,
};

type Sign = keyof typeof SIGNS;
export type Difference = Sign | "unmarked" | "cells" | "clue" | "longer" | "muchLonger";

export interface Likeness {
  differences: Set<Difference>;
  /** Every line between it and the top, or the foot, of its block differs in several ways. */
  isAtTop: boolean;
  isAtFoot: boolean;
  /** Its text comes again elsewhere, as a group's name does under each week. */
  recurs: boolean;
  /** It is one of three or more together that differ in the same way. */
  hasCompany: boolean;
}

/** A letter home may have as many notes as words, so a sign is usual only if well over half have it. */
const USUAL = 0.65;
const RARE = 0.4;
/** A long run must not outweigh all the other lines. */
const HEAVIEST = 6;

/** Adds to each line how it differs from the rest. */
export function compare<Line extends Shape>(shapes: Line[]): (Line & Likeness)[] {
  const all = shapes.flatMap((shape): Shape[] =>
    Array(Math.min(HEAVIEST, shape.weight)).fill(shape),
  );
  const marked = shareOf(shapes, ({ isMarked }) => isMarked);
  const areMarked = marked > 1 / 3 && marked * shapes.length > 1;
  const usual = areMarked ? all.filter(({ isMarked }) => isMarked) : all;
  const cutBy = commonest(usual.map((shape) => shape.cutBy));
  const lengths = usual.map(({ text }) => wordsIn(text)).sort((a, b) => a - b);
  const length = lengths[Math.floor(lengths.length / 3)] ?? 1;
  const areLongerRare = shareOf(lengths, (words) => words === length + 1) < RARE;
  const rareSigns = (Object.keys(SIGNS) as Sign[]).filter(
    (sign) =>
      sign === "stray" ||
      shareOf(usual, ({ text }) => SIGNS[sign].test(text)) < (sign === "symbol" ? RARE : USUAL),
  );
  const clues = usual.flatMap(({ clue }) => clue || []);
  const capitalClues = shareOf(clues, (clue) => SIGNS.capital.test(clue));
  const isClueRare = (clue: string): boolean =>
    (SIGNS.capital.test(clue) ? capitalClues : 1 - capitalClues) < 1 - USUAL;

  const found = shapes.map((shape, at) => {
    const differences = new Set<Difference>(
      rareSigns.filter((sign) => SIGNS[sign].test(shape.text)),
    );
    const words = wordsIn(shape.text);
    if (areMarked && !shape.isMarked) differences.add("unmarked");
    if (shape.cutBy !== cutBy) differences.add("cells");
    // Any clue may begin with a name, so its capital counts only where a title or a last note would be.
    const isAtEnd = at === 0 || at === shapes.length - 1;
    if (isAtEnd && shape.clue && SIGNS.capital.test(shape.text) && isClueRare(shape.clue))
      differences.add("clue");
    if (words > length * 2) differences.add("muchLonger");
    if (words > length * 2 || (words > length && areLongerRare)) differences.add("longer");
    return { shape, differences };
  });
  const reach = (places: number[], side: "opensBlock" | "closesBlock"): Set<number> => {
    const reached = new Set<number>();
    let isOpen = true;
    for (const at of places) {
      const count = found[at]?.differences.size ?? 0;
      isOpen ||= Boolean(shapes[at]?.[side]);
      if (isOpen && count > 0) reached.add(at);
      isOpen &&= count > 1;
    }
    return reached;
  };
  const tops = reach([...shapes.keys()], "opensBlock");
  const feet = reach([...shapes.keys()].reverse(), "closesBlock");
  const counts = tally(shapes.map(({ text }) => text));
  const kinds = found.map(({ differences }) => [...differences].join());
  const areThree = (from: number): boolean =>
    kinds[from] === kinds[from + 1] && kinds[from] === kinds[from + 2];
  return found.map(({ shape, differences }, at) => ({
    ...shape,
    differences,
    isAtTop: tops.has(at),
    isAtFoot: feet.has(at),
    recurs: (counts.get(shape.text) ?? 0) > 1,
    hasCompany: [at - 2, at - 1, at].some(areThree),
  }));
}
