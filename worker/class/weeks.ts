// Which games a request for weeks of homework still lacks. Nothing is set twice, even if the teacher
// sends it again with another group added.

import { requireEntries } from "#common/lists/table";
import type { Weeks } from "#common/protocol/class-views";
import { LIMITS } from "#common/protocol/limits";
import { Refusal, refusal } from "#common/protocol/refusal";
import { nameKey } from "#common/text/names";
import { assertCanOpen, type Opening } from "../game/setup";
import { hash } from "../storage/tokens";
import { type Audience, assertDatesInOrder, columnsOf, isForAll, type Parts } from "./columns";
import { type ClassRecord, knownGroup } from "./record";
import type { GameRecord } from "./tries";

/** What the class records of a new game, beyond its options. */
type Place = Audience &
  Pick<GameRecord, "column" | "digest" | "setAs" | "rule" | "testOf" | "corrects" | "pupils"> & {
    practiceOf?: number;
    isInHostsFolder?: true;
  };

export type Planned = { opening: Opening; place: Place };

type Week = Weeks["weeks"][number];

interface NamedWeek extends Week {
  /** A hash of the request's id and this week, so a repeated request finds the games that it made. */
  column: string;
  parts: (Week["parts"][number] & { digest: string })[];
}

const DIGEST_LENGTH = 20;

export const digestOf = async (text: string): Promise<string> =>
  (await hash(text)).slice(0, DIGEST_LENGTH);

export function namedWeeks({ id, options, weeks }: Weeks): Promise<NamedWeek[]> {
  const texts = weeks.map((week) => JSON.stringify([id, week]));
  const named = async (week: Week, at: number): Promise<NamedWeek> => {
    const text = texts[at] ?? "";
    const parts = week.parts.map(async (part) => {
      const digest = await digestOf(
        JSON.stringify([options, week.title, part.group && nameKey(part.group), part.entries]),
      );
      return { ...part, digest };
    });
    // A week that is in the request twice is meant twice.
    const column = await digestOf(text + (texts.indexOf(text) < at ? at : ""));
    return { ...week, column, parts: await Promise.all(parts) };
  };
  return Promise.all(weeks.map(named));
}

/** The games of a column that another request set for the same days, which has some of this week's parts but not all. */
export function earlierColumn(week: NamedWeek, games: GameRecord[]): GameRecord[] {
  const overlaps = ({ opens = "", due }: GameRecord): boolean =>
    opens <= (week.due ?? opens) && (week.opens ?? "") <= (due ?? week.opens ?? "");
  const isEarlier = (parts: Parts): boolean => {
    const [first] = parts;
    if (!first.column || first.column === week.column || isForAll(first)) return false;
    if (parts.some(({ setAs }) => setAs === week.column)) return true;
    const shared = week.parts.filter(({ digest }) => parts.some((game) => game.digest === digest));
    return (
      first.state === "open" &&
      overlaps(first) &&
      shared.length > 0 &&
      shared.length < week.parts.length
    );
  };
  return columnsOf(games).findLast(isEarlier) ?? [];
}

/** Checks a game before any is created, so that the refusal can name the week, group and word. */
function assertPlayable(opening: Opening, group: string | undefined): void {
  const { title, entries = [], language = "en" } = opening.options;
  try {
    assertCanOpen(opening, { list: "own", language, entries: requireEntries(entries, language) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [problem] = error.failure.problems ?? [];
    const word =
      problem &&
      problem.key !== "listTooLarge" &&
      entries[problem.line - 1]?.word.slice(0, LIMITS.wordLength);
    const where = [title, group, word && `“${word}”`].filter(Boolean).join(", ");
    const message = `${where}: ${(problem ?? error.failure).message}`;
    throw new Refusal({ ...error.failure, where, message });
  }
}

export function missingGames(
  week: NamedWeek,
  base: Opening,
  games: GameRecord[],
  record: ClassRecord,
): Planned[] {
  assertDatesInOrder(week.opens, week.due);
  const own = games.filter(({ column }) => column === week.column);
  const earlier = earlierColumn(week, games);
  // A group that has its game already may have no pupils left.
  const groups = week.parts.map(({ group }) =>
    group
      ? ([...own, ...earlier].find((game) => game.group === group)?.group ??
        knownGroup(record, group))
      : undefined,
  );
  if (new Set(groups).size < groups.length) throw refusal("groupTwice");
  const named = groups.filter((group) => group !== undefined);
  return week.parts.flatMap(({ entries, digest, rule }, at) => {
    const group = groups[at];
    const before = earlier.find((game) => game.group === group);
    if (own.some((game) => game.group === group) || before?.digest === digest) return [];
    // A game that joins others takes their title and dates, which may have been changed since.
    const [beside] = earlier.length > 0 && !before ? earlier : own;
    const { title, opens, due } = beside ?? week;
    const terms = { title: title ?? undefined, opens, due: due ?? undefined };
    const opening = { ...base, options: { ...base.options, ...terms, entries } };
    assertPlayable(opening, group);
    const column = beside?.column ?? week.column;
    const setAs = column === week.column ? undefined : week.column;
    const except = group || named.length === 0 ? undefined : named;
    return { opening, place: { column, setAs, digest, group, except, rule } };
  });
}
