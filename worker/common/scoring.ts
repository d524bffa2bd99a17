import type { Result, RoundView, Rules } from "./protocol";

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
