import Papa from "papaparse";
import type { ClassGame, Mark, Marks } from "../common/class-protocol";
import { Learning } from "./learning";
import type { Register } from "./register";
import { dayOfDate, type GameRecord, type GameTries } from "./tries";

export function toClassGame({
  code,
  title,
  format,
  due,
  createdAt,
  wordCount,
  state,
}: GameRecord): ClassGame {
  return { code, title, format, due: due ?? undefined, createdAt, wordCount, state };
}

/** By pupil, for those who have started. Only the first try at each word counts. */
export function marksIn({ game, words }: GameTries): Map<number, Mark> {
  const marks = new Map<number, Mark>(game.started.map((pupil) => [pupil, { won: 0, played: 0 }]));
  const dueOn = game.due ? dayOfDate(game.due) : Number.POSITIVE_INFINITY;
  for (const { tries } of words) {
    const counted = new Set<number>();
    for (const [pupil, outcome, day] of tries) {
      const mark = marks.get(pupil);
      if (!mark || counted.has(pupil)) continue;
      counted.add(pupil);
      mark.played += 1;
      if (outcome !== "missed") mark.won += 1;
      if (day > dueOn) mark.late = true;
    }
  }
  return marks;
}

function totalOf(marks: (Mark | null)[]): Mark {
  const sum = (part: "won" | "played"): number =>
    marks.reduce((total, mark) => total + (mark?.[part] ?? 0), 0);
  return { won: sum("won"), played: sum("played") };
}

/** `all` has the practices too, which count only towards the words to learn. */
export function marksOf({ name, pupils }: Register, all: Iterable<GameTries>): Marks {
  const learning = new Learning();
  const games: ClassGame[] = [];
  const columns: Map<number, Mark>[] = [];
  for (const held of all) {
    learning.note(held);
    if (held.game.practiceOf) continue;
    games.push(toClassGame(held.game));
    columns.push(marksIn(held));
  }
  const toLearn = learning.byPupil();
  return {
    name,
    games,
    pupils: pupils.map(({ id, name }) => {
      const marks = columns.map((column) => column.get(id) ?? null);
      return {
        id,
        name,
        marks,
        total: totalOf(marks),
        wordsToLearn: toLearn.get(id)?.map(({ word }) => word) ?? [],
      };
    }),
    hardestWords: learning.hardest().map(({ word, pupils }) => ({ word, pupils })),
  };
}

/** A spreadsheet would take "3/5" for a date. */
function cellOf(mark: Mark | null): string {
  return mark ? `${mark.won} of ${mark.played}${mark.late ? " (late)" : ""}` : "";
}

export function marksCsv({ games, pupils }: Marks): string {
  const header = [
    "name",
    ...games.map(({ title, format, code }) => title ?? `${format} ${code}`),
    "won",
    "played",
  ];
  const rows = pupils.map(({ name, marks, total }) => [
    name,
    ...marks.map(cellOf),
    total.won,
    total.played,
  ]);
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`;
}
