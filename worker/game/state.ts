import type { Entry } from "#common/lists/entry";

import type {
  ExtraKey,
  FormatName,
  Move,
  Named,
  Picture,
  Prompt,
  RoundStatus,
  Rules,
  Slip,
} from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import type { Holder, PersonId } from "./holder";
import type { Round, RoundWorld } from "./round";

/** How a game belongs to a class. */
export interface ClassTie {
  code: string;
  due: string | null;
  opens?: { date: string; timeZone: string };
  /** The teacher who made it, and has it among their recent games. */
  madeBy?: PersonId;
  /** If the game is a practice: its pupil, who alone may open it. */
  practiceOf: number | null;
  /** One try at each word, in an order of each pupil's own, and no second go. */
  isTest?: true;
  /** The "class" is one child, and its teacher is a parent. */
  isAtHome?: true;
}

/** A game's copy of its class. */
export interface ClassList {
  name: string;
  pupils: Named[];
  /** The pupils whom the game is for, if not all. It is never told their group's name. */
  audience?: number[];
  /** In a game for all: those who came to the class after it was due, and are not expected to do it. */
  latecomers?: number[];
  /** Goes up whenever a pupil, a teacher or a game is changed, or a pupil is signed out. */
  revision: number;
}

/** What a class's teacher can change of a game. */
export type Terms = Pick<Settings, "title"> & Pick<ClassTie, "due" | "opens">;

/** Fixed when the session is made, but for its `Terms`. */
export interface Settings {
  code: string;
  title: string | null;
  topic?: string;
  class: ClassTie | null;
  format: FormatName;
  rules: Rules;
  /** Only under spelling rules. */
  prompt?: Prompt;
  maxGuesses: number;
  hints: boolean;
  hidesClues?: Round["hidesClue"];
  /** With "count", each accented letter of the language has a key of its own. */
  accents?: "ignore" | "count";
  /** These two are only under spelling rules. */
  capitals?: "ignore" | "count";
  extraKeys?: ExtraKey[];
  language: Language;
  picture: Picture;
  /** A pack's name, "default" for `words.txt`, or "own". */
  list: string;
  /** The game stores its words, in the order of play. Otherwise it reads a built-in list as that is now. */
  keepsWords: boolean;
  shuffle: boolean;
  startAt: number;
  wordCount: number;
  /** In a game of missed words: the code of the game whose list "Play again" goes on with. */
  listIn?: string;
  /** After `wordCount` words comes the finale, and not the first word again. */
  hasEnd: boolean;
  /** In turns: the finale comes once each player has had this many words. */
  countEach: number | null;
  /** If it is a day's word: that day. */
  date?: string;
  /** Only in games from release 2, where a hangman win counted towards learning a word: when that stopped. */
  winsTeachUntil?: number;
}

export interface Progress<Stage = unknown> {
  /** How many words have been taken from the list. */
  dealt: number;
  locked: boolean;
  ended: boolean;
  /** The game that the players have been taken on to. */
  next: string | null;
  classList: ClassList | null;
  /** How many final rounds were erased with their pupils. */
  erased: number;
  /** What only the session's format understands. */
  stage: Stage;
}

/** Holds the player's latest round, so that a guess rewrites this record and no other. */
export interface Player {
  /** Its place in the game's `players`, counted from 1. */
  id: number;
  name: string;
  /** What was typed on joining, before a number or the host changed it. */
  typedName: string;
  /** The name was taken, so it has a number, as in "Mia (2)". */
  isTwin: boolean;
  personalCode: string;
  /** The pupil's id, in a class's game. */
  pupil: number | null;
  round: Round | null;
  won: number;
  missesInWins: number;
  /** Wins on the first pass through the list. They are homework's score. */
  wonInFirstPass: number;
  /** In a test: the places in the list, from 1, in the order that this player gets them. */
  order?: number[];
  /** In a class's homework: when a wrong spelling left a word open, to the quarter of an hour. */
  retriedAt?: number[];
  removed: boolean;
  /** Removed by choice, or since let back by the host, and so free to return to a locked game. */
  left: boolean;
  /** They have asked to be shown each word that is to be spelt, in place of hearing it. */
  looksAtWords?: boolean;
  /** For a duplicate, which counts as removed: the real player, who has its results. */
  mergedInto: number | null;
  /** Ids of the player's latest moves, so that one that is sent again is recognised. */
  receipts: string[];
}

/** The fields of a player who has yet to play. */
export const CLEAN_SLATE = {
  round: null,
  won: 0,
  missesInWins: 0,
  wonInFirstPass: 0,
  order: undefined,
  retriedAt: undefined,
  receipts: [],
} satisfies Partial<Player>;

/** What all the browsers of one person or pupil share in a game. It may have several players. */
export interface Seat {
  id: number;
  holder: Holder;
  host: boolean;
  /** The player it acts for now, and all that it has acted for. */
  player: number | null;
  players: number[];
  /** Its players that were removed. It gets one back by giving that name, unless it is blocked. */
  removedPlayers: number[];
  /** While the host keeps it out for any of these removed players, it may bring in no other. */
  blockedFor: number[];
  /** In a class's race: the browsers that its pupil has the race open on. */
  devices?: string[];
  /** In a race, once it has had a socket: whether it still has one. */
  page?: "open" | "gone";
  /** Ids of its latest commands, but for moves, which the player's record keeps. */
  receipts: string[];
  actedAt: number;
}

/** A round in the results. Its name is looked up when read, so a rename reaches it. */
export interface FinalRound extends Entry {
  number: number;
  player: number;
  status: RoundStatus;
  moves: Move[];
  finishedAt: number;
}

/** What a command yields besides the next state. It is stored apart or put in the answer, then cleared. */
export interface Output {
  finished: FinalRound[];
  /** Players whose final rounds are to be erased. */
  erasedPlayers?: number[];
  /** Replaces the stored word list. */
  words?: Entry[];
  /** These two are only for the answer. */
  slip?: Slip;
  told?: Entry;
}

export const NO_OUTPUT: Output = { finished: [] };

/** Never changed: a command makes a new one, which shares every record that it left alone. */
export interface Game<Stage = unknown> {
  readonly settings: Settings;
  readonly progress: Progress<Stage>;
  readonly players: readonly Player[];
  readonly seats: ReadonlyMap<Holder, Seat>;
  readonly finishedCount: number;
  readonly output: Output;
}

export interface WordList {
  entries: Entry[];
  language: Language;
}

/** All that the rules need from outside. The words and results are functions, so that a guess need not read them. */
export interface World extends RoundWorld {
  /** The browser that is asking. */
  browser: string;
  random(): number;
  list(): WordList;
  finalRounds(skipped?: number, upTo?: number): Iterable<FinalRound>;
}

export function withProgress<Stage>(
  game: Game<Stage>,
  update: Partial<Progress<Stage>>,
): Game<Stage> {
  return { ...game, progress: { ...game.progress, ...update } };
}

export function withStage<Stage>(game: Game<Stage>, update: Partial<Stage>): Game<Stage> {
  return withProgress(game, { stage: { ...game.progress.stage, ...update } });
}

export function withPlayers<Stage>(game: Game<Stage>, ...changed: Player[]): Game<Stage> {
  const players = [...game.players];
  for (const player of changed) players[player.id - 1] = player;
  return { ...game, players };
}

export function withSeats<Stage>(game: Game<Stage>, ...changed: Seat[]): Game<Stage> {
  const seats = new Map(game.seats);
  for (const seat of changed) seats.set(seat.holder, seat);
  return { ...game, seats };
}

export function withOutput<Stage>(game: Game<Stage>, update: Partial<Output>): Game<Stage> {
  return { ...game, output: { ...game.output, ...update } };
}

export function lastPlayedAt(game: Game): number {
  return Math.max(
    ...Array.from(game.seats.values(), (seat) => seat.actedAt),
    ...game.players.map((player) => player.round?.movedAt ?? 0),
  );
}
