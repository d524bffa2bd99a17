import type { Language } from "../common/alphabets";
import type { Entry } from "../common/lists/entry";
import type { PackName } from "../common/packs";
import type { FormatName, Picture, RoundStatus, Rules } from "../common/protocol";
import type { Round } from "./round";

/** Fixed when the session is made. */
export interface Settings {
  code: string;
  format: FormatName;
  rules: Rules;
  maxGuesses: number;
  language: Language;
  picture: Picture;
  list: "default" | "own" | PackName;
  shuffle: boolean;
  startAt: number;
  wordCount: number;
}

export interface Progress<Stage = unknown> {
  /** The word index: how many words have been taken from the list. */
  dealt: number;
  locked: boolean;
  ended: boolean;
  /** What only the session's format understands. */
  stage: Stage;
}

/** Holds the player's latest round, so that a guess rewrites this record and no other. */
export interface Player {
  id: number;
  name: string;
  /** What was typed on joining, before a number or the host changed it. */
  typedName: string;
  personalCode: string;
  round: Round | null;
  won: number;
  missesInWins: number;
  /** Its browser has gone on as someone else. */
  away: boolean;
  removed: boolean;
  /** Ids of the latest guesses. */
  receipts: string[];
}

/** One browser's place in a session. */
export interface Seat {
  id: number;
  browser: string;
  host: boolean;
  /** The player it acts for now, and all that it has acted for. */
  player: number | null;
  players: number[];
  /** One of its players was removed, so it may not bring in another. */
  barred: boolean;
  /** Ids of the latest commands other than guesses. */
  receipts: string[];
  actedAt: number;
}

/** A round in the results. Its name is looked up when read, so a rename reaches it. */
export interface FinalRound extends Entry {
  player: number;
  status: RoundStatus;
  guesses: string;
  misses: string[];
  finishedAt: number;
}

export interface Game<Stage = unknown> {
  settings: Settings;
  progress: Progress<Stage>;
  players: Map<number, Player>;
  seats: Map<string, Seat>;
  finishedCount: number;
}

/** What a command does: the records to replace, and the rounds that become final. */
export interface Change<Stage = unknown> {
  progress?: Progress<Stage>;
  players?: Player[];
  seats?: Seat[];
  finished?: FinalRound[];
  order?: number[];
  /** For the caller alone; never stored. */
  note?: string;
}

/** All that the rules need from outside. The list is a function because a guess never reads it. */
export interface World {
  now: number;
  random(): number;
  entries(): Entry[];
  order(): number[];
}

export function combine<Stage>(first: Change<Stage>, second: Change<Stage>): Change<Stage> {
  return {
    ...first,
    ...second,
    players: [...(first.players ?? []), ...(second.players ?? [])],
    seats: [...(first.seats ?? []), ...(second.seats ?? [])],
    finished: [...(first.finished ?? []), ...(second.finished ?? [])],
  };
}

/** The only place where a game changes. */
export function apply(game: Game, change: Change): void {
  game.progress = change.progress ?? game.progress;
  for (const player of change.players ?? []) game.players.set(player.id, player);
  for (const seat of change.seats ?? []) game.seats.set(seat.browser, seat);
  game.finishedCount += change.finished?.length ?? 0;
}

export function lastPlayedAt(game: Game): number {
  return Math.max(
    ...Array.from(game.seats.values(), (seat) => seat.actedAt),
    ...Array.from(game.players.values(), (player) => player.round?.movedAt ?? 0),
  );
}
