import type { ClassGame, Mark, Marks } from "../common/class-protocol";
import { csvLines } from "../common/csv";
import { dateOfDay } from "../common/dates";
import { distinct } from "../common/headings";
import { isSpelling, totalOf } from "../common/marks";
import { givenTitle } from "../common/titles";
import type { Register } from "./register";
import type { Tally } from "./tally";
import { calendar, type GameRecord } from "./tries";

export function toClassGame({
  code,
  title,
  topic,
  format,
  rules = "forgiving",
  due,
  createdAt,
  wordCount,
  state,
}: GameRecord): ClassGame {
  return { code, title, topic, format, rules, due: due ?? undefined, createdAt, wordCount, state };
}

export function marksOf({ name, pupils }: Register, tally: Tally, games: GameRecord[]): Marks {
  const { learning } = tally;
  const columns = games.map(toClassGame);
  const spells = columns.map(isSpelling);
  return {
    name,
    games: columns,
    pupils: pupils.map(({ id, name }) => {
      const marks = games.map((game) => tally.markOf(id, game));
      return {
        id,
        name,
        marks,
        total: totalOf(marks.filter((_, at) => !spells[at])),
        spellingTotal: totalOf(marks.filter((_, at) => spells[at])),
        wordsToLearn: learning.of(id).map(({ word }) => word),
      };
    }),
    hardestWords: learning.hardest().map(({ word, pupils }) => ({ word, pupils })),
  };
}

/** A spreadsheet would take "3/5" for a date. A cell is out of what its total is out of. */
function cellOf(game: ClassGame, mark: Mark | null | undefined): string {
  if (!mark) return "";
  const { won, played, set, late, looked } = mark;
  const notes = [
    late && "(late)",
    set > played && `(${set - played} not done)`,
    looked && `(${looked} looked at)`,
  ];
  return [`${won} of ${isSpelling(game) ? set : played}`, ...notes.filter(Boolean)].join(" ");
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
  const ifSpelling = <Cell>(...cells: Cell[]): Cell[] => (games.some(isSpelling) ? cells : []);
  const header = [
    "name",
    ...headingsOf(games, timeZone),
    ...ifSpelling("spelt", "set to spell"),
    "won",
    "played",
  ];
  const rows = pupils.map(({ name, marks, total, spellingTotal }) => [
    name,
    ...games.map((game, at) => cellOf(game, marks[at])),
    ...ifSpelling(spellingTotal.won, spellingTotal.set),
    total.won,
    total.played,
  ]);
  return `\ufeff${csvLines([distinct(header), ...rows])}`;
}
