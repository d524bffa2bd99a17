// What a class keeps of a game: each pupil's tries at each word, by day in its own time zone.

import type { Day } from "#common/protocol/dates";
import type { FormatName, Picture, Rules } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { dayIn } from "../game/calendar";
import type { GameNews, Try, WordTries } from "../game/class-news";

export interface GameRecord {
  id: number;
  code: string;
  title: string | null;
  topic?: string;
  format: FormatName;
  /** Release 2 kept neither of these, so its games lack them until their sessions have been asked. */
  rules?: Rules;
  picture?: Picture;
  language: Language;
  due: string | null;
  opens?: string;
  /** Shared by games that were set together for several groups, which are one column of the marks. */
  column?: string;
  /** A hash of a week's title, group, words and options, to recognise it if it is set again. */
  digest?: string;
  /** If it joined an earlier request's column: its own request's `column`, so that a repeat finds it. */
  setAs?: string;
  group?: string;
  /** It is for everyone but these groups, which were set games of their own beside it. */
  except?: string[];
  /** If it is a test: the code of the homework whose words it has, and the pupils who had that homework. */
  testOf?: string;
  pupils?: number[];
  /** For practices that have become one record: the days on which they were done. */
  days?: Day[];
  /** At home: the code of the game whose list this one corrects. */
  corrects?: string;
  /** In alphabetical order, if its pupils may see them. */
  words?: string[];
  /** The spelling rule that its words show, which its pupils see. */
  rule?: string;
  createdAt: number;
  /** For a race: when it was last dealt in, or last played while it was live. */
  activeAt: number;
  wordCount: number;
  /** The pupil whose own practice it is. */
  practiceOf: number | null;
  state: "open" | "ended" | "expired";
  /** The pupils who have made a move in it, or given up. */
  started: number[];
  /** When pupils tried a word without finishing it. */
  retries?: [pupil: number, day: Day][];
  /** How many finished rounds have been collected. */
  received: number;
  /** Above 0 while its session has news that is not yet collected. */
  news: number;
  /** The revision of the class's record that it has heard of. */
  revision: number;
}

export interface GameTries {
  game: GameRecord;
  words: WordTries<Day>[];
}

/** Each day on which a word of it was tried, by anyone. */
export function daysIn({ game, words }: GameTries): Day[] {
  const ended = words.flatMap(({ tries }) => tries.map(([, , day]) => day));
  const retried = game.retries?.map(([, day]) => day) ?? [];
  return game.days ?? [...new Set([...ended, ...retried])].filter(Boolean);
}

export function withNews({ game, words }: GameTries, news: GameNews, timeZone: string): GameTries {
  // With none received, the news is the whole game.
  const held = game.received === 0 ? [] : words;
  const byWord = new Map(held.map((entry) => [entry.word, entry]));
  for (const { tries, ...entry } of news.words) {
    const dated = tries.map(
      ([pupil, outcome, at, ...rest]): Try<Day> => [pupil, outcome, dayIn(timeZone, at), ...rest],
    );
    byWord.set(entry.word, {
      ...entry,
      tries: [...(byWord.get(entry.word)?.tries ?? []), ...dated],
    });
  }
  const state = news.ended && game.state === "open" ? "ended" : game.state;
  const { started, rules, picture, upTo: received } = news;
  const retries = news.retries.map(([pupil, at]): [number, Day] => [pupil, dayIn(timeZone, at)]);
  return {
    game: { ...game, state, started, retries, rules, picture, received },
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
    game: {
      ...game,
      started: game.started.filter(stays),
      retries: game.retries?.filter(([pupil]) => stays(pupil)),
    },
    words: words
      .map((entry) => ({ ...entry, tries: entry.tries.filter(([pupil]) => stays(pupil)) }))
      .filter(({ tries }) => tries.length > 0),
  };
}
