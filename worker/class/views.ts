// What each kind of caller may see of a class. A field that is not listed here stays secret.

import type {
  ClassNews,
  PublicClass,
  PupilsClass,
  TeachersClass,
} from "#common/protocol/class-views";
import { pick } from "#common/protocol/pick";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import { hasOpened } from "../game/calendar";
import { columnsOf, partFor, toClassGame, todayOf, wasDueBy } from "./columns";
import { type ClassRecord, liveRaceOf, type Pupil, pupilOn } from "./record";
import { teachersOf } from "./staff";
import type { Tally } from "./tally";
import type { GameRecord } from "./tries";

export function publicView(record: ClassRecord): PublicClass {
  const { code, name, pupils, pickingUntil, isAtHome } = record;
  // Its name is a child's, and only the family has any business there.
  if (isAtHome) throw refusal("noSuchClass");
  const free = pupils.filter(({ isFree }) => isFree).map(({ id, name }) => ({ id, name }));
  return { code, name, freeNames: pickingUntil > Date.now() ? free : undefined };
}

/** Changes when pages should fetch the class again. It is public, so the homework is only hashed in. */
function stampOf(record: ClassRecord, games: GameRecord[]): string {
  const digest = games
    .filter(({ state }) => state === "open")
    .reduce((sum, { createdAt }) => (sum * 31 + createdAt) % 999_983, 0);
  return [record.revision, digest, liveRaceOf(record, games)?.since].join();
}

function isTestOn(game: GameRecord, { timeZone }: ClassRecord): boolean {
  if (game.testOf === undefined || game.state !== "open") return false;
  return !wasDueBy(game, Date.now(), timeZone);
}

export function newsView(record: ClassRecord, games: GameRecord[], browser: string): ClassNews {
  const pupil = pupilOn(record, browser);
  const liveRace = pupil && liveRaceOf(record, games);
  return {
    ...publicView(record),
    stamp: stampOf(record, games),
    pupil: pupil?.id,
    isTesting: (pupil && games.some((game) => isTestOn(game, record))) || undefined,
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
    today: todayOf(record),
    liveRace: liveRaceOf(record, games),
    pickingFor: Math.max(0, pickingUntil - Date.now()),
  };
}

export function pupilsView(
  record: ClassRecord,
  pupil: Pupil,
  tally: Tally,
  all: GameRecord[],
): PupilsClass {
  const { code, name, timeZone } = record;
  const doneOf = (game: GameRecord): number => tally.markOf(pupil.id, game)?.played ?? 0;
  const isUnfinished = (game: GameRecord): boolean => doneOf(game) < game.wordCount;
  const games = all.filter(({ practiceOf }) => !practiceOf);
  const own = columnsOf(games)
    .flatMap((parts) => partFor(pupil, parts, record) ?? [])
    .filter(({ state, opens }) => state === "open" && hasOpened(opens, timeZone, Date.now()));
  const test = own.find((game) => isTestOn(game, record) && isUnfinished(game));
  const liveRace = liveRaceOf(record, games);
  const practice = all.findLast(
    ({ practiceOf, state }) => practiceOf === pupil.id && state === "open",
  );
  const wordsToLearn = test ? [] : tally.learning.of(pupil.id).map(({ word }) => word);
  return {
    code,
    name,
    you: { ...pick(pupil, "id", "name", "looksAtWords"), wordsToLearn: wordsToLearn.length },
    stamp: stampOf(record, games),
    wordsToLearn,
    wordsLearnt: tally.learning.learntBy(pupil.id),
    stars: tally.starsOf(pupil.id),
    today: todayOf(record),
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
