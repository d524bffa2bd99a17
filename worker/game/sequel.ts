// A game that follows another, with the same people and rules.

import { LIMITS } from "../common/limits";
import type { Options, Report } from "../common/protocol";
import { refusal } from "../common/refusal";
import { inOrder } from "./deck";
import type { Opening, Party } from "./setup";
import { CLEAN_SLATE, type Game, type World } from "./state";

export type Sequel = Omit<Opening, "host" | "party">;

/** A game's players, and the game that they have gone on to. */
export interface Company {
  party: Party;
  next: string | null;
}

/** The same people with a clean slate. Whoever was kept out still is. */
export function companyOf({ players, seats, progress }: Game): Company {
  const party = {
    players: players.map((player) => ({ ...player, ...CLEAN_SLATE })),
    seats: Array.from(seats.values(), (seat) => ({ ...seat, receipts: [] })),
  };
  return { party, next: progress.next };
}

function sequelOf(game: Game, options: Options): Sequel {
  const {
    format,
    rules,
    maxGuesses,
    hints,
    accents,
    language,
    picture,
    class: tie,
  } = game.settings;
  return {
    options: {
      format,
      rules,
      maxGuesses,
      hints,
      accents,
      language,
      picture,
      class: tie?.code,
      ...options,
    },
  };
}

export function ofMissedWords(game: Game, { missedWords }: Report): Sequel {
  if (missedWords.length === 0) throw refusal("nothingMissed");
  const entries = missedWords
    .slice(0, LIMITS.listEntries)
    .map(({ word, clue }) => ({ word, clue }));
  const count = game.settings.hasEnd ? entries.length : undefined;
  return { ...sequelOf(game, { count }), entries, topic: "missedWords" };
}

/** It goes on in the list, so no word comes twice until all have come once. */
export function playedAgain(game: Game, world: World): Sequel {
  const { title, topic, hasEnd, wordCount, countEach, shuffle, keepsWords, list, startAt } =
    game.settings;
  const { dealt } = game.progress;
  const options = {
    title: title ?? undefined,
    count: hasEnd ? wordCount : undefined,
    countEach: countEach ?? undefined,
  };
  if (!keepsWords && list !== "own") {
    return sequelOf(game, {
      ...options,
      pack: list === "default" ? undefined : list,
      startAt: startAt + dealt,
    });
  }
  const { entries } = world.list();
  return {
    ...sequelOf(game, { ...options, shuffle: shuffle && dealt >= entries.length }),
    entries: inOrder(entries, entries.length, dealt),
    topic,
  };
}
