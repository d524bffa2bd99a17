// What each kind of caller may see of a class. A field that is not listed here stays secret.

import type {
  ClassNews,
  PublicClass,
  PupilsClass,
  TeachersClass,
} from "#common/protocol/class-views";
import { dateOfDay } from "#common/protocol/dates";
import { pick } from "#common/protocol/pick";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import { dayIn, hasOpened } from "../game/calendar";
import { columnsOf, partFor, toClassGame, wasDueBy } from "./columns";
import { type ClassRecord, liveRaceOf, type Pupil, pupilOn } from "./record";
import { teachersOf } from "./staff";
import type { Tally } from "./tally";
import type { GameRecord } from "./tries";

export function publicView(
  { code, name, pupils, pickingUntil, isAtHome }: ClassRecord,
  now: number,
): PublicClass {
  // Its name is a child's, and only the family has any business there.
  if (isAtHome) throw refusal("noSuchClass");
  const free = pupils.filter(({ isFree }) => isFree).map(({ id, name }) => ({ id, name }));
  return { code, name, freeNames: pickingUntil > now ? free : undefined };
}

/** Anyone may hear it, so it must not say how much homework there is, or when it was set. */
function stampOf(record: ClassRecord, games: GameRecord[], now: number): string {
  const digest = games
    .filter(({ state }) => state === "open")
    .reduce((sum, { createdAt }) => (sum * 31 + createdAt) % 999_983, 0);
  return [record.revision, digest, liveRaceOf(record, games, now)?.since].join();
}

function isTestOn(game: GameRecord, { timeZone }: ClassRecord, now: number): boolean {
  return game.testOf !== undefined && game.state === "open" && !wasDueBy(game, now, timeZone);
}

export function newsView(
  record: ClassRecord,
  games: GameRecord[],
  browser: string,
  now: number,
): ClassNews {
  const pupil = pupilOn(record, browser);
  const liveRace = pupil && liveRaceOf(record, games, now);
  return {
    ...publicView(record, now),
    stamp: stampOf(record, games, now),
    pupil: pupil?.id,
    isTesting: (pupil && games.some((game) => isTestOn(game, record, now))) || undefined,
    looksAtWords: pupil?.looksAtWords,
    liveRace,
  };
}

export function teachersGames(games: GameRecord[]): TeachersClass["games"] {
  return columnsOf(games).flatMap((parts) => {
    const column = parts.length > 1 ? parts[0].code : undefined;
    return parts.map((game) => ({ ...toClassGame(game), group: game.group, column }));
  });
}

export function teachersView(
  record: ClassRecord,
  games: GameRecord[],
  teacher: number,
  now: number,
): TeachersClass {
  const { code, name, pupils, pickingUntil } = record;
  return {
    code,
    name,
    pupils: pupils.map((pupil) => pick(pupil, "id", "name", "group", "personalCode", "isFree")),
    games: teachersGames(games),
    teachers: teachersOf(record),
    teacher,
    cardsKnownTo: record.cardsKnownTo,
    place: record.places?.[teacher],
    placeInScheme: record.placeInScheme,
    today: dateOfDay(dayIn(record.timeZone, now)),
    liveRace: liveRaceOf(record, games, now),
    pickingFor: Math.max(0, pickingUntil - now),
  };
}

export function pupilsView(
  record: ClassRecord,
  pupil: Pupil,
  tally: Tally,
  all: GameRecord[],
  now: number,
): PupilsClass {
  const { code, name, timeZone } = record;
  const doneOf = (game: GameRecord): number => tally.markOf(pupil.id, game)?.played ?? 0;
  const isUnfinished = (game: GameRecord): boolean => doneOf(game) < game.wordCount;
  const games = all.filter(({ practiceOf }) => !practiceOf);
  const own = columnsOf(games)
    .flatMap((parts) => partFor(pupil, parts, record) ?? [])
    .filter(({ state, opens }) => state === "open" && hasOpened(opens, timeZone, now));
  const test = own.find((game) => isTestOn(game, record, now) && isUnfinished(game));
  const liveRace = liveRaceOf(record, games, now);
  const practice = all.findLast(
    ({ practiceOf, state }) => practiceOf === pupil.id && state === "open",
  );
  const wordsToLearn = test ? [] : tally.learning.of(pupil.id).map(({ word }) => word);
  const today = dayIn(timeZone, now);
  return {
    code,
    name,
    you: { ...pick(pupil, "id", "name", "looksAtWords"), wordsToLearn: wordsToLearn.length },
    stamp: stampOf(record, games, now),
    wordsToLearn,
    wordsLearnt: tally.learning.learntBy(pupil.id),
    stars: tally.starsOf(pupil.id),
    today: dateOfDay(today),
    testToDo: test?.code,
    liveRace,
    unfinishedPractice: !test && practice && isUnfinished(practice) ? practice.code : undefined,
    games: own.map((game) => ({
      ...toClassGame(game),
      together: isDealtByHost(game.format),
      isLive: game.code === liveRace?.code,
      done: doneOf(game),
      mark: (!(game.testOf && isUnfinished(game)) && tally.markOf(pupil.id, game)) || undefined,
      picture: game.picture,
      ...(!test && { words: game.words, rule: game.rule }),
      language: game.language,
    })),
  };
}
