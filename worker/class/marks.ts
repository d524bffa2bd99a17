import type {
  ClassGame,
  Count,
  HomeworkProgress,
  Mark,
  Marks,
  WhoIsWhere,
} from "#common/protocol/class-views";
import { dateOfDay } from "#common/protocol/dates";
import { givenTitle } from "#common/protocol/packs";
import { isDealtByHost, isSpelling, totalOf } from "#common/protocol/rules";
import { csvLines } from "#common/text/csv";
import { distinct } from "#common/text/names";
import { dayIn } from "../game/calendar";
import { columnsOf, partFor, toColumn } from "./columns";
import type { ClassRecord } from "./record";
import type { Tally } from "./tally";
import type { GameRecord } from "./tries";

export function marksOf(record: ClassRecord, tally: Tally, games: GameRecord[]): Marks {
  const { learning } = tally;
  const columns = columnsOf(games);
  const shown = columns.map((parts) => toColumn(parts, () => ({})));
  const spells = shown.map(isSpelling);
  return {
    name: record.name,
    games: shown,
    pupils: record.pupils.map((pupil) => {
      const { id, name, group } = pupil;
      const given = columns.map((parts) => partFor(pupil, parts, record));
      const marks = given.map((game) => (game ? tally.markOf(id, game) : null));
      const notSet = given.flatMap((game, at) => (game ? [] : at));
      return {
        id,
        name,
        group,
        marks,
        notSet: notSet.length > 0 ? notSet : undefined,
        total: totalOf(marks.filter((_, at) => !spells[at])),
        spellingTotal: totalOf(marks.filter((_, at) => spells[at])),
        wordsToLearn: learning.of(id).map(({ word }) => word),
      };
    }),
    hardestWords: learning.hardest().map(({ word, pupils }) => ({ word, pupils })),
  };
}

/** A spreadsheet would take "3/5" for a date. */
function cellOf(mark: Mark | null | undefined): string {
  if (!mark) return "";
  const { won, played, set, late, looked } = mark;
  const notes = [
    late && "(late)",
    set > played && `(${set - played} not done)`,
    looked && `(${looked} looked at)`,
  ];
  return [`${won} of ${set}`, ...notes.filter(Boolean)].join(" ");
}

/** Games that share a title, as each week's spellings may, are told apart by their dates. */
function headingsOf(games: ClassGame[], timeZone: string): string[] {
  const titleOf = (game: ClassGame): string =>
    `${givenTitle(game) ?? `${game.format} ${game.code}`}${game.test ? " (test)" : ""}`;
  const titles = games.map(titleOf);
  return games.map((game) => {
    const title = titleOf(game);
    if (titles.indexOf(title) === titles.lastIndexOf(title)) return title;
    return `${title} (${game.opens ?? dateOfDay(dayIn(timeZone, game.createdAt))})`;
  });
}

export function marksCsv({ games, pupils }: Marks, timeZone: string): string {
  const ifSpelling = <Cell>(...cells: Cell[]): Cell[] => (games.some(isSpelling) ? cells : []);
  const header = [
    "name",
    ...headingsOf(games, timeZone),
    ...ifSpelling("spelt", "set to spell"),
    "won",
    "set",
  ];
  const rows = pupils.map(({ name, marks, total, spellingTotal }) => [
    name,
    ...marks.map(cellOf),
    ...ifSpelling(spellingTotal.won, spellingTotal.set),
    total.won,
    total.set,
  ]);
  return `\ufeff${csvLines([distinct(header), ...rows])}`;
}

function stageOf(mark: Mark | null): keyof WhoIsWhere {
  if (!mark) return "notStarted";
  return mark.played === mark.set ? "finished" : "begun";
}

/** Of each homework that is still open. */
export function progressOf(
  record: ClassRecord,
  tally: Tally,
  games: GameRecord[],
): HomeworkProgress[] {
  const isOpenHomework = ({ state, format }: GameRecord): boolean =>
    state === "open" && !isDealtByHost(format);
  return columnsOf(games)
    .filter((parts) => parts.some(isOpenHomework))
    .map((parts) => {
      const given = record.pupils.flatMap((pupil) => {
        const game = partFor(pupil, parts, record);
        return game ? { id: pupil.id, game, stage: stageOf(tally.markOf(pupil.id, game)) } : [];
      });
      const idsAt = (stage: keyof WhoIsWhere, some = given): number[] =>
        some.flatMap((each) => (each.stage === stage ? each.id : []));
      const countOf = (some: typeof given): Count => ({
        done: idsAt("finished", some).length,
        pupils: some.length,
      });
      return {
        ...toColumn(parts, (part) => countOf(given.filter(({ game }) => game === part))),
        ...countOf(given),
        who: {
          notStarted: idsAt("notStarted"),
          begun: idsAt("begun"),
          finished: idsAt("finished"),
        },
      };
    });
}
