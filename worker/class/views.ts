// What each kind of caller may see of a class. A field that is not listed here stays secret.

import type { ClassNews, PublicClass, PupilsClass, TeachersClass } from "../common/class-protocol";
import { isPlayedTogether } from "../common/format-defaults";
import { liveRaceOf } from "./live-race";
import { toClassGame } from "./marks";
import { type Pupil, pupilOn, type Register } from "./register";
import type { Tally } from "./tally";
import type { GameRecord } from "./tries";

export function publicView(
  { code, name, pupils, pickingUntil }: Register,
  now: number,
): PublicClass {
  const free = pupils.filter(({ isFree }) => isFree).map(({ id, name }) => ({ id, name }));
  return { code, name, freeNames: pickingUntil > now ? free : undefined };
}

export function newsView(
  register: Register,
  games: GameRecord[],
  browser: string,
  now: number,
): ClassNews {
  const open = games.filter(({ state }) => state === "open");
  const race = liveRaceOf(register, games, now);
  const stamp = [register.revision, open.length, open.at(-1)?.createdAt, race?.since].join();
  return { ...publicView(register, now), stamp, liveRace: pupilOn(register, browser) && race };
}

export function teachersView(register: Register, games: GameRecord[], now: number): TeachersClass {
  const { code, name, pupils, pickingUntil } = register;
  return {
    code,
    name,
    pupils: pupils.map(({ id, name, group, personalCode, isFree }) => ({
      id,
      name,
      group,
      personalCode,
      isFree,
    })),
    games: games.map(toClassGame),
    pickingFor: Math.max(0, pickingUntil - now),
  };
}

export function pupilsView(
  register: Register,
  pupil: Pupil,
  tally: Tally,
  all: GameRecord[],
  now: number,
): PupilsClass {
  const { code, name } = register;
  const doneOf = (game: GameRecord): number => tally.markOf(pupil.id, game)?.played ?? 0;
  const games = all.filter(({ practiceOf }) => !practiceOf);
  const liveRace = liveRaceOf(register, games, now);
  const practice = all.findLast(
    ({ practiceOf, state }) => practiceOf === pupil.id && state === "open",
  );
  const wordsToLearn = tally.learning.of(pupil.id).map(({ word }) => word);
  return {
    code,
    name,
    you: { id: pupil.id, name: pupil.name, wordsToLearn: wordsToLearn.length },
    wordsToLearn,
    wordsLearnt: tally.learning.learntBy(pupil.id),
    liveRace,
    unfinishedPractice:
      practice && doneOf(practice) < practice.wordCount ? practice.code : undefined,
    games: games
      .filter(({ state }) => state === "open")
      .map((game) => ({
        ...toClassGame(game),
        together: isPlayedTogether(game.format),
        isLive: game.code === liveRace?.code,
        done: doneOf(game),
      })),
  };
}
