import type { ClassGame, Mark, Marks } from "../common/class-protocol";
import { csvLines } from "../common/csv";
import { wordsNotDone } from "../common/marks";
import { givenTitle } from "../common/titles";
import type { Register } from "./register";
import type { Tally } from "./tally";
import { calendar, dateOfDay, type GameRecord } from "./tries";

export function toClassGame({
  code,
  title,
  topic,
  format,
  due,
  createdAt,
  wordCount,
  state,
}: GameRecord): ClassGame {
  return { code, title, topic, format, due: due ?? undefined, createdAt, wordCount, state };
}

function totalOf(marks: (Mark | null)[]): Mark {
  const sum = (part: "won" | "played"): number =>
    marks.reduce((total, mark) => total + (mark?.[part] ?? 0), 0);
  return { won: sum("won"), played: sum("played") };
}

export function marksOf({ name, pupils }: Register, tally: Tally, games: GameRecord[]): Marks {
  const { learning } = tally;
  return {
    name,
    games: games.map(toClassGame),
    pupils: pupils.map(({ id, name }) => {
      const marks = games.map((game) => tally.markOf(id, game));
      return {
        id,
        name,
        marks,
        total: totalOf(marks),
        wordsToLearn: learning.of(id).map(({ word }) => word),
      };
    }),
    hardestWords: learning.hardest().map(({ word, pupils }) => ({ word, pupils })),
  };
}

/** A spreadsheet would take "3/5" for a date. */
function cellOf(game: ClassGame, mark: Mark | null | undefined): string {
  if (!mark) return "";
  const left = wordsNotDone(game, mark);
  const notes = [mark.late && "(late)", left && `(${left} not done)`].filter(Boolean);
  return [`${mark.won} of ${mark.played}`, ...notes].join(" ");
}

/** Games that share a title, as each week's spellings may, are told apart by their dates. */
function headingsOf(games: ClassGame[], timeZone: string): string[] {
  const dayOf = calendar(timeZone);
  const titleOf = (game: ClassGame): string => givenTitle(game) ?? `${game.format} ${game.code}`;
  const titles = games.map(titleOf);
  return games.map((game) => {
    const title = titleOf(game);
    if (titles.indexOf(title) === titles.lastIndexOf(title)) return title;
    return `${title} (${dateOfDay(dayOf(game.createdAt))})`;
  });
}

export function marksCsv({ games, pupils }: Marks, timeZone: string): string {
  const header = ["name", ...headingsOf(games, timeZone), "won", "played"];
  const rows = pupils.map(({ name, marks, total }) => [
    name,
    ...games.map((game, at) => cellOf(game, marks[at])),
    total.won,
    total.played,
  ]);
  return `\ufeff${csvLines([header, ...rows])}`;
}
