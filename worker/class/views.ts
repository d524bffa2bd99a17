// What each kind of caller may see of a class. A field that is not listed here stays secret.

import type { ClassNews, PublicClass, PupilsClass, TeachersClass } from "../common/class-protocol";
import { isPlayedTogether } from "../common/format-defaults";
import { Learning } from "./learning";
import { marksIn, toClassGame } from "./marks";
import type { Pupil, Register } from "./register";
import type { GameRecord, GameTries } from "./tries";

export function publicView(
  { code, name, pupils, pickingUntil }: Register,
  now: number,
): PublicClass {
  const free = pupils.filter(({ isFree }) => isFree).map(({ id, name }) => ({ id, name }));
  return { code, name, freeNames: pickingUntil > now ? free : undefined };
}

export function newsView(register: Register, games: GameRecord[], now: number): ClassNews {
  const open = games.filter(({ state }) => state === "open");
  const stamp = [register.revision, open.length, open.at(-1)?.createdAt].join();
  return { ...publicView(register, now), stamp };
}

export function teachersView(register: Register, games: GameRecord[], now: number): TeachersClass {
  const { code, name, pupils, pickingUntil } = register;
  return {
    code,
    name,
    pupils: pupils.map(({ id, name, personalCode, isFree }) => ({
      id,
      name,
      personalCode,
      isFree,
    })),
    games: games.map(toClassGame),
    pickingFor: Math.max(0, pickingUntil - now),
  };
}

export function pupilsView(
  { code, name }: Register,
  pupil: Pupil,
  all: Iterable<GameTries>,
): PupilsClass {
  const learning = new Learning(pupil.id);
  const games: PupilsClass["games"] = [];
  let live: string | undefined;
  let practice: string | undefined;
  for (const held of all) {
    const { game } = held;
    learning.note(held);
    const done = marksIn(held).get(pupil.id)?.played ?? 0;
    if (game.practiceOf) {
      practice = game.state === "open" && done < game.wordCount ? game.code : undefined;
      continue;
    }
    const together = isPlayedTogether(game.format);
    if (together) live = game.code;
    if (game.state !== "open") continue;
    games.push({
      ...toClassGame(game),
      together,
      isLive: false,
      done,
    });
  }
  return {
    code,
    name,
    you: {
      id: pupil.id,
      name: pupil.name,
      wordsToLearn: learning.byPupil().get(pupil.id)?.length ?? 0,
    },
    unfinishedPractice: practice,
    games: games.map((game) => ({ ...game, isLive: game.code === live })),
  };
}
