// The columns of a class's marks, and whom each of their games is for.

import type { ClassGame, Column, GameChange } from "#common/protocol/class-views";
import { readCode } from "#common/protocol/codes";
import { dateOfDay, dayOfDate } from "#common/protocol/dates";
import { pick } from "#common/protocol/pick";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import { dayIn } from "../game/calendar";
import type { ClassList, Terms } from "../game/state";
import type { ClassRecord, Pupil } from "./record";
import type { GameRecord } from "./tries";

/** One column's games: one for each group, or one for the whole class. */
export type Parts = [GameRecord, ...GameRecord[]];

export type Audience = Pick<GameRecord, "group" | "except">;

export function columnsOf(games: GameRecord[]): Parts[] {
  const columns = new Map<string, Parts>();
  for (const game of games) {
    const key = game.column ?? game.code;
    if (!columns.get(key)?.push(game)) columns.set(key, [game]);
  }
  return [...columns.values()];
}

export function isForAll({ group, except }: Audience): boolean {
  return group === undefined && except === undefined;
}

/** What decides whom a game is for. */
type Offer = Audience & Pick<GameRecord, "due" | "createdAt" | "pupils" | "started">;

export function todayOf({ timeZone }: ClassRecord): string {
  return dateOfDay(dayIn(timeZone, Date.now()));
}

/** Whether its due date was over by this time. */
export function wasDueBy({ due }: Offer, time: number, timeZone: string): boolean {
  return due !== null && dayIn(timeZone, time) > dayOfDate(due);
}

/** The pupil's group at the end of the due date or, if the game was set after that, when it was set. */
function groupFor(game: Offer, pupil: Pupil, timeZone: string): string | undefined {
  const left = pupil.earlier?.find(
    ({ until }) => until >= game.createdAt && wasDueBy(game, until, timeZone),
  );
  return left ? left.group : pupil.group;
}

/**
 * A pupil has one game in a column at most: the one that they have begun, or else their group's. A test
 * goes to those who had its homework, and by group to pupils who were added later.
 */
export function partFor<Game extends Offer>(
  pupil: Pupil,
  parts: Game[],
  { timeZone }: ClassRecord,
): Game | undefined {
  const begun = parts.find(({ started }) => started.includes(pupil.id));
  const [first] = parts;
  if (begun || !first || (pupil.addedAt && wasDueBy(first, pupil.addedAt, timeZone))) return begun;
  if (first.pupils && (pupil.addedAt ?? 0) <= first.createdAt)
    return parts.find(({ pupils }) => pupils?.includes(pupil.id));
  const group = groupFor(first, pupil, timeZone);
  return (
    parts.find((game) => group !== undefined && game.group === group) ??
    parts.find((game) => game.group === undefined && !game.except?.includes(group ?? ""))
  );
}

/** What a game is told of its class. `parts` are its column's, itself among them. */
export function classListFor(game: Offer, parts: Offer[], record: ClassRecord): ClassList {
  const { name, pupils, revision } = record;
  const isTheirs = (pupil: Pupil): boolean => partFor(pupil, parts, record) === game;
  const idsOf = (some: Pupil[]): number[] => some.map(({ id }) => id);
  const whom = isForAll(game)
    ? { latecomers: idsOf(pupils.filter((pupil) => !isTheirs(pupil))) }
    : { audience: idsOf(pupils.filter(isTheirs)) };
  return { name, revision, ...whom, pupils: pupils.map(({ id, name }) => ({ id, name })) };
}

export function termsOf(
  { title, due, opens }: Pick<GameRecord, "title" | "due" | "opens">,
  { timeZone }: ClassRecord,
): Terms {
  return { title, due, opens: opens ? { date: opens, timeZone } : undefined };
}

export function assertDatesInOrder(opens?: string | null, due?: string | null): void {
  if (opens && due && due < opens) throw refusal("dueBeforeOpens");
}

export function columnWith(games: GameRecord[], typed: string): Parts {
  const code = readCode("session", typed);
  const parts = columnsOf(games).find((each) => each.some((game) => game.code === code));
  if (!parts) throw refusal("noSuchSession");
  return parts;
}

/** Gives only the changed column's games. */
export function withTermsChanged(games: GameRecord[], change: GameChange): GameRecord[] {
  const parts = columnWith(games, change.game);
  const [first] = parts;
  const { title = first.title, due = first.due, opens = first.opens } = change;
  if (opens && isDealtByHost(first.format)) throw refusal("notHomework");
  assertDatesInOrder(opens, due);
  return parts.map((game) => ({ ...game, title, due, opens: opens ?? undefined }));
}

/** Leaves out the group, because pupils are sent this too. */
export function toClassGame(game: GameRecord): ClassGame {
  return {
    ...pick(game, "code", "title", "topic", "format", "opens", "createdAt", "wordCount", "state"),
    rules: game.rules ?? "forgiving",
    due: game.due ?? undefined,
    test: game.testOf ? true : undefined,
    testOf: game.testOf,
  };
}

export function toColumn<More>(parts: Parts, more: (game: GameRecord) => More): Column<More> {
  const [first] = parts;
  if (isForAll(first)) return toClassGame(first);
  return {
    ...toClassGame(parts.find(({ state }) => state === "open") ?? first),
    parts: parts.map((game) => ({
      ...pick(game, "code", "group", "wordCount", "state"),
      ...more(game),
    })),
  };
}
