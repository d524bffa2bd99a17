import type { Mark } from "./class-views";
import type { FormatName, Prompt, Result, RoundView, Rules } from "./views";

/** Whether a round counts in a score: it was won and, under spelling rules, at the first try. */
export function scores(
  { status, moves }: Pick<RoundView, "status" | "moves">,
  rules: Rules,
): boolean {
  return status === "won" && (rules !== "spelling" || moves.length === 1);
}

/** The same for a round in the results, which has no moves but says whether it was spelt. */
export function isSuccess({ status, spelt }: Pick<Result, "status" | "spelt">): boolean {
  return spelt ?? status === "won";
}

/** What each set of rules has its players do, which is also the name of the page's code for it. */
export const TASKS = { classic: "guessing", forgiving: "guessing", spelling: "spelling" } as const;

export function isSpelling({ rules }: { rules?: Rules }): boolean {
  return rules === "spelling";
}

/** A week's spellings to practise, and not the test that may follow them. */
export function isSpellingHomework(game: {
  format: FormatName;
  rules?: Rules;
  testOf?: string;
}): boolean {
  return isSpelling(game) && game.format === "homework" && !game.testOf;
}

export function totalOf(marks: (Mark | null | undefined)[]): Mark {
  const sum = (part: "won" | "played" | "set"): number =>
    marks.reduce((total, mark) => total + (mark?.[part] ?? 0), 0);
  return { won: sum("won"), played: sum("played"), set: sum("set") };
}

/** The default for `showWords`. Spellings are learnt beforehand, unless they are answers to clues. */
export function showsWordsUnlessTold(game: { rules: Rules; prompt?: Prompt }): boolean {
  return isSpelling(game) && game.prompt !== "clue";
}

/** Everyone gets the word at once from the host's screen, so no player's device is told it. */
export function isDealtByHost(format: FormatName): boolean {
  return format === "race" || format === "teams";
}
