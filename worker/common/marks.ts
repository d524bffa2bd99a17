import type { ClassGame, Mark } from "./class-protocol";

export function isSpelling({ rules }: Pick<ClassGame, "rules">): boolean {
  return rules === "spelling";
}

export function totalOf(marks: (Mark | null | undefined)[]): Mark {
  const sum = (part: "won" | "played" | "set"): number =>
    marks.reduce((total, mark) => total + (mark?.[part] ?? 0), 0);
  return { won: sum("won"), played: sum("played"), set: sum("set") };
}
