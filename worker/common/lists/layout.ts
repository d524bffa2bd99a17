// Judges each layout on all of a list's lines, and says which fit best.

import { breakIn, commonest, cut, hasLetter, isRun, runIn, shareOf, tally, wordsIn } from "./cells";
import type { Layout } from "./choices";
import { looksLikeTable } from "./header";
import { bareText, isHeading, labelled, NO_TEXT } from "./items";
import type { Line } from "./lines";
import { GROUP_WORD, UNIT_NUMBER } from "./names";

/** How well one line reads in each layout. 1 is a plain fit. */
type Fit = Partial<Record<"nothing" | "clue" | "words" | "columns" | "spaces", number>>;

/** A layout with this share of the best one's score is offered as a rival. */
const ABOUT_AS_WELL = 0.7;

function fitOfUnbroken(text: string): Fit {
  const words = wordsIn(text);
  if (words < 3) return { nothing: 1, clue: 0.5, words: 0.5, columns: 0.5 };
  const spaces = /^\p{Ll}[\p{L}'’ -]*$/u.test(text) ? (words > 4 ? 0.6 : 0.4) : 0.2;
  return { nothing: 0.5, clue: 0.2, words: 0.2, columns: 0.2, spaces };
}

/** "ai: rain, wait" may be a word and its clue, or a name and its words. A name tends to come again. */
function fitOfMarked(text: string, labels: Map<string | undefined, number>): Fit {
  const [label = "", rest = ""] = labelled(text) ?? [];
  const isName = UNIT_NUMBER.test(label) || GROUP_WORD.test(label);
  if (!isRun(rest)) return { clue: 1, nothing: 0.1, spaces: isName ? 1.2 : 0 };
  if (isName || (labels.get(label) ?? 0) > 1) return { words: 1.5, clue: 0.5 };
  const capital = /^\p{Lu}/u.test(label) ? 0.1 : 0;
  return { clue: 1, words: 0.55 + capital + 0.13 * Math.min(6, runIn(rest).length) };
}

function fitOfCells(text: string, delimiter: string, isOnlyLine: boolean): Fit {
  const cells = cut(text, delimiter).filter(Boolean);
  const isTyped = delimiter !== "\t" && text.includes(`${delimiter} `);
  const areAlike = cells.every((cell) => wordsIn(cell) === 1 && hasLetter(cell));
  // With no columns, a slash parts a word's forms.
  if (delimiter === " / ") return { nothing: 0.9, clue: cells.length === 2 ? 1 : 0.5 };
  if (cells.length === 2) {
    const runsOn = isTyped && (isOnlyLine || /,\s*$/.test(text) || runIn(text).length > 2);
    if (runsOn && isRun(text)) return { words: 1, clue: 0.75 };
    return {
      clue: 1,
      words: areAlike || (isTyped && isRun(text)) ? 0.8 : 0.2,
      nothing: isTyped ? 0.4 : 0,
    };
  }
  const hasPhrase = delimiter === "\t" && cells.some((cell) => /[,;]/.test(cell));
  if (!isRun(text) || hasPhrase)
    return isTyped ? { clue: 1, words: 0.75, nothing: 0.4 } : { columns: 1, clue: 0.9 };
  return isTyped || isOnlyLine
    ? { words: 1, clue: 0.5 }
    : { words: areAlike ? 1 : 0.8, columns: 0.9, clue: 0.5 };
}

/** How far the lines come in pairs, each a word with something longer, or set off, below it. */
function fitOfPairs(lines: Line[]): number {
  const fitFrom = (start: number): number => {
    const words = lines.slice(start).filter((_, at) => at % 2 === 0);
    const isExplained = ({ text, isMarked }: Line, at: number): boolean => {
      const clue = lines[start + at * 2 + 1];
      if (!clue || breakIn(text) !== undefined || isRun(clue.text, 3)) return false;
      const isSetOff = !clue.isApart && (words[at + 1]?.isApart ?? true);
      return isSetOff || wordsIn(clue.text) > wordsIn(text) || (isMarked && !clue.isMarked);
    };
    const share = shareOf(words, isExplained);
    return words.length > 1 && share > 0.7 ? share : 0;
  };
  const areLong = shareOf(lines, ({ text }) => wordsIn(text) > 2) > 0.3;
  return Math.max(fitFrom(0), fitFrom(1)) * (areLong ? 1.2 : 0.9);
}

/** Every layout that the lines could have, the best first, and how many of them fit about as well. */
export function judge(all: Line[]): { layouts: Layout[]; close: number } {
  const written = all.filter(({ text }) => !NO_TEXT.test(text));
  const body = written.filter((line) => !isHeading(line));
  const marked = body.filter(({ isMarked }) => isMarked);
  // Where the entries are numbered, the lines round them have no say.
  const lines = marked.length * 2 >= body.length ? marked : body;
  const voters = lines.length > 0 ? lines : written;
  const breaks = voters.map(({ text }) => breakIn(text));
  const delimiter = commonest(breaks.filter((each) => each !== undefined)) ?? "";
  const labels = tally(voters.map(({ text }) => labelled(text)?.[0]));

  const scores = { nothing: 0, clue: 0, words: 0, columns: 0, spaces: 0 };
  let total = 0;
  for (const [at, { text }] of voters.entries()) {
    const own = breakIn(bareText(text)) === undefined ? undefined : breaks[at];
    const fit =
      own === undefined
        ? fitOfUnbroken(bareText(text))
        : own
          ? fitOfCells(text, own, voters.length === 1)
          : fitOfMarked(text, labels);
    // A line of many words says more than a line of one.
    const weight = own !== undefined && isRun(text, 3) ? Math.min(6, runIn(text).length) : 1;
    total += weight;
    for (const way of ["nothing", "words", "spaces"] as const)
      scores[way] += weight * (fit[way] ?? 0);
    for (const way of ["clue", "columns"] as const)
      scores[way] += weight * (fit[way] ?? 0) * (own === undefined || own === delimiter ? 1 : 0.5);
  }

  const table = looksLikeTable(all, delimiter);
  const ranked: [Layout, number][] = [
    [{ separates: "nothing", delimiter: "" }, scores.nothing],
    [{ separates: "clue", delimiter }, scores.clue],
    [{ separates: "words", delimiter: "," }, scores.words],
    [{ separates: "columns", delimiter }, Math.max(scores.columns, table * total)],
    [{ separates: "lines", delimiter: "" }, fitOfPairs(body) * total],
    [{ separates: "words", delimiter: " " }, scores.spaces],
    [{ separates: "clue", delimiter: " " }, 0],
  ];
  ranked.sort(([, a], [, b]) => b - a);
  const [best, second] = ranked;
  // Nothing marks a clue that is on the next line, so that layout is always asked about.
  const least = ((best?.[0].separates === "lines" ? second : best)?.[1] ?? 0) * ABOUT_AS_WELL;
  return {
    layouts: ranked.map(([layout]) => layout),
    close: ranked.filter(([, score]) => score > least).length,
  };
}
