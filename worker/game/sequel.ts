// A game that follows another, with the same people and rules.

import { LIMITS } from "#common/protocol/limits";
import { pick } from "#common/protocol/pick";
import { refusal } from "#common/protocol/refusal";
import type { Options } from "#common/protocol/views";
import { wordsSetIn } from "./class-news";
import { inOrder } from "./deck";
import { formatOf } from "./formats/index";
import { reportFor } from "./results";
import type { Opening, Party } from "./setup";
import { CLEAN_SLATE, type Game, type World } from "./state";

export type Sequel = Omit<Opening, "host" | "party">;

/** What a sequel takes from the last game that its players were in. */
export interface Company {
  code: string;
  party?: Party;
  /** The game that has the whole list: this one, unless it is of missed words. */
  listIn: string;
  /** The game that they have gone on to. */
  next: string | null;
}

/**
 * The same people with no scores, and the same blocks. A class's pupils are not carried over, but join
 * each game afresh, unless this one is locked.
 */
export function companyOf({ settings, players, seats, progress: { locked, next } }: Game): Company {
  const { code, listIn = code } = settings;
  const party = {
    players: players.map((player) => ({ ...player, ...CLEAN_SLATE })),
    seats: Array.from(seats.values(), (seat) => ({ ...seat, receipts: [], devices: undefined })),
    locked,
  };
  return { code, party: settings.class && !locked ? undefined : party, listIn, next };
}

function sequelOf({ settings }: Game, options: Options): Sequel {
  const { code, format, hidesClues, capitals = "ignore", class: tie } = settings;
  if (format === "solo" || format === "challenge") throw refusal("noSequel", { format });
  return {
    follows: code,
    options: {
      ...pick(settings, "format", "rules", "prompt", "hints", "accents", "language", "picture"),
      maxGuesses: tie?.isTest ? undefined : settings.maxGuesses,
      clues: hidesClues === "late" ? "late" : !hidesClues,
      capitals,
      class: tie?.code,
      ...options,
    },
  };
}

export function ofMissedWords(game: Game, world: World): Sequel {
  const { missedWords } = reportFor(game, world.finalRounds());
  const toLookAt = [...missedWords, ...(formatOf(game).untouched?.(game) ?? [])];
  const byListed = new Map(world.list().entries.map((entry) => [entry.word, entry]));
  const byWord = new Map(
    toLookAt.map(({ word, clue }) => [word, { ...byListed.get(word), word, clue }]),
  );
  const entries = [...byWord.values()].slice(0, LIMITS.listEntries);
  if (entries.length === 0) throw refusal("nothingMissed");
  const count = game.settings.hasEnd ? entries.length : undefined;
  return { ...sequelOf(game, { count }), entries, topic: "missedWords" };
}

/** The sequel for "Play again". It goes on in the list, so no word comes twice until all have come once. */
export function playedAgain(game: Game, world: World): Sequel {
  const { title, topic, hasEnd, wordCount, countEach, shuffle, keepsWords, list, startAt } =
    game.settings;
  const { dealt } = game.progress;
  const options = {
    title: title ?? undefined,
    count: hasEnd ? wordCount : undefined,
    countEach: countEach ?? undefined,
  };
  if (!keepsWords) {
    return sequelOf(game, {
      ...options,
      pack: list === "default" ? undefined : list,
      startAt: startAt + dealt,
    });
  }
  const { entries } = world.list();
  // Homework on a built-in list has only some of its words, though it was given no count.
  if (wordCount < entries.length && !countEach) options.count = wordCount;
  return {
    ...sequelOf(game, { ...options, shuffle: shuffle && dealt >= entries.length }),
    entries: inOrder(entries, entries.length, dealt),
    topic,
  };
}

/** A test of a homework's words, which are marked as they were in it. */
export function testOn(game: Game, world: World): Sequel {
  return {
    ...sequelOf(game, { prompt: "hear", maxGuesses: 1, clues: true, showWords: false }),
    entries: wordsSetIn(game, world.list()),
    topic: game.settings.topic,
  };
}
