// What a class keeps of a game: each pupil's tries at each word, by day in its own time zone.

import type { Language } from "../common/alphabets";
import type { Day } from "../common/dates";
import { DAY_MS } from "../common/limits";
import type { FormatName, Picture, Rules } from "../common/protocol";
import type { Topic } from "../common/titles";
import type { GameNews, Try, WordTries } from "../game/class-news";

export interface GameRecord {
  id: number;
  code: string;
  title: string | null;
  topic?: Topic;
  format: FormatName;
  /** Release 2 kept neither of these, so its games lack them until their sessions have been asked. */
  rules?: Rules;
  picture?: Picture;
  language: Language;
  due: string | null;
  createdAt: number;
  /** For a race: when it was last dealt in, or last played while it was live. */
  activeAt: number;
  wordCount: number;
  practiceOf: number | null;
  state: "open" | "ended" | "expired";
  /** The pupils who have made a move in it, or given up. */
  started: number[];
  /** How many of its final rounds are here. */
  received: number;
  /** How often it has told of news since that was last collected. */
  news: number;
  /** The revision of the register that it has heard of. */
  revision: number;
}

export interface GameTries {
  game: GameRecord;
  words: WordTries<Day>[];
}

const QUARTER_HOUR_MS = 15 * 60_000;

/** Every zone's midnight falls on a quarter of an hour, so each quarter is worked out once. */
export function calendar(timeZone: string): (time: number) => Day {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
  });
  const days = new Map<number, Day>();
  return (time) => {
    const quarter = Math.floor(time / QUARTER_HOUR_MS);
    const part = (type: string): number =>
      Number(format.formatToParts(time).find((each) => each.type === type)?.value);
    const day =
      days.get(quarter) ?? Date.UTC(part("year"), part("month") - 1, part("day")) / DAY_MS;
    days.set(quarter, day);
    return day;
  };
}

export function withNews(
  { game, words }: GameTries,
  news: GameNews,
  dayOf: (time: number) => Day,
): GameTries {
  // With none received, the news is the whole game.
  const held = game.received === 0 ? [] : words;
  const byWord = new Map(held.map((entry) => [entry.word, entry]));
  for (const { tries, ...entry } of news.words) {
    const dated = tries.map(
      ([pupil, outcome, at, ...rest]): Try<Day> => [pupil, outcome, dayOf(at), ...rest],
    );
    byWord.set(entry.word, {
      ...entry,
      tries: [...(byWord.get(entry.word)?.tries ?? []), ...dated],
    });
  }
  const state = news.ended && game.state === "open" ? "ended" : game.state;
  const { started, rules, picture, upTo: received } = news;
  return {
    game: { ...game, state, started, rules, picture, received },
    words: [...byWord.values()],
  };
}

/** Gives back the same object if there is nobody to leave out. */
export function onlyOf(pupils: Set<number>, held: GameTries): GameTries {
  const { game, words } = held;
  const stays = (pupil: number): boolean => pupils.has(pupil);
  if (
    game.started.every(stays) &&
    words.every(({ tries }) => tries.every(([pupil]) => stays(pupil)))
  )
    return held;
  return {
    game: { ...game, started: game.started.filter(stays) },
    words: words
      .map((entry) => ({ ...entry, tries: entry.tries.filter(([pupil]) => stays(pupil)) }))
      .filter(({ tries }) => tries.length > 0),
  };
}
