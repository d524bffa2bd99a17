// What the page and the worker say to each other. The page imports only the types.

import type * as v from "valibot";
import type { Answer } from "#common/lists/choices";
import type { Entry } from "#common/lists/entry";
import type { ListTable } from "#common/lists/table";
import type { SLIPS } from "#common/protocol/refusals/slips";
import type { Language } from "#common/text/languages";
import type { GivenListSchema, Reading } from "./list-schemas";
import type { Failure } from "./refusal";
import type { CommandSchema, DailySchema, OptionsSchema, QuickSchema } from "./schemas";

export type Options = v.InferOutput<typeof OptionsSchema>;
export type Command = v.InferOutput<typeof CommandSchema>;
export type DailyRequest = v.InferOutput<typeof DailySchema>;
export type QuickRequest = v.InferOutput<typeof QuickSchema>;
export type GivenList = v.InferOutput<typeof GivenListSchema>;

export type FormatName = NonNullable<Options["format"]>;
export type Rules = NonNullable<Options["rules"]>;
export type Prompt = NonNullable<Options["prompt"]>;
export type Picture = NonNullable<Options["picture"]>;
export type RoundStatus = "playing" | "won" | "lost" | "unfinished";

/** Why a round is unfinished: its player gave up, the host or a waiting player skipped it, or time was called, with or without a try at a spelling. */
export type Stop = "gaveUp" | "skippedByHost" | "skippedAsIdle" | "closed" | "unanswered";
export type ExtraKey = "shift" | "digits";
export type IfKnown = Extract<Command, { type: "play" }>["ifKnown"];

/** A move that is no hit costs a miss, as a hint does. */
export type Move = { hit: boolean } & (
  | { kind: "letter" | "hint"; letter: string }
  | { kind: "solve"; word: string; looked?: true }
);

export interface RoundView {
  number: number;
  name: string;
  language: Language;
  /** The keyboard, unless it is a to z. */
  keys?: string;
  extraKeys?: ExtraKey[];
  starWord: string;
  letters: string[];
  /** The letters that were wrong. */
  misses: string[];
  moves: Move[];
  incorrectCount: number;
  maxGuesses: number;
  status: RoundStatus;
  stop?: Stop;
  /** Only where the clue comes late. */
  kind?: string;
  clue?: string;
  /** While a late clue is held back: the count of misses that brings it. */
  clueAt?: number;
  word?: string;
  /** Sent only with `word`, so that the page can check the pupil's copy of it. */
  capitalsCount?: true;
}

interface TurnsView {
  /** The round belongs to this browser. */
  mine: boolean;
  /** The round before, if this one followed it straight from the queue. */
  previous: RoundView | null;
  previousIsMine?: true;
  /** Who set the last word, and now waits in the queue to be set one in return. */
  awaitsWord: string | null;
  waiting: number;
  /** This browser's place in the queue; 0 if it is not in it. */
  place: number;
  /** Milliseconds until this browser may skip the round, or those it `waitsFor`; null if it never may. */
  skippableIn: number | null;
  setWord: { mine: boolean; handedOver: boolean; from?: string } | null;
  /** Who set the round's word. */
  from?: string;
  /** This browser's players who may take a word, with the one who has waited longest first. */
  nextNames: string[];
  /** Once two have played. */
  scores?: Leader[];
  /** With `countEach`, once a player here has had all their words: those who have not. */
  waitsFor?: string[];
  /** With `countEach`: how many words the round's player has taken. */
  taken?: number;
}

export interface Leader {
  rank: number;
  name: string;
  won: number;
  misses: number;
}

interface RaceView {
  open: boolean;
  /** The word with no guess on it, which is safe to project. */
  board: RoundView | null;
  /** The word before it, for a page that missed its closing. */
  previousWord?: string;
  /** This browser has had a board for the open word under another name. */
  sitsOut?: true;
  players: number;
  finished: number;
  /** For the host: how far along the class is, in percent. */
  progress?: number;
  /** For the host, between words. */
  leaders?: Leader[];
  /** For the host, between words: how the class did on the last. */
  tally?: { won: number; of: number };
}

export interface Placed {
  rank: number;
  name: string;
  /** Words won, or a team's points. */
  score: number;
  /** In the words won. They settle a tie. */
  misses?: number;
}

export interface Finale {
  podium: Placed[];
  /** In a race: the viewer's own, if they have won a word. */
  place?: number;
}

interface HomeworkView {
  personalCode?: string;
  score?: number;
  /** Where the round is in this pass through the words. */
  pass?: { place: number; of: number };
}

interface SoloView {
  /** Wins in a row, with the current word and before it. */
  run: number;
  runBefore: number;
  /** If it is a day's word. */
  date?: string;
}

export type Side = Extract<Command, { type: "take-side" }>["side"];

interface ChallengeView {
  /** A name is empty until its side has set a word. */
  sides: Record<Side, { name: string; won: number }>;
  /** Whose the round is. */
  guesser: Side;
  /** This browser's. A newcomer has none once both are taken. */
  side?: Side;
  /** This browser has been on both sides. */
  isShared?: true;
  wasSetHere?: true;
  /** For the setter of a word that has been begun: milliseconds until they may stop waiting for its guesser. */
  skippableIn?: number;
}

/** What each format adds to a view. */
interface FormatViews {
  turns: { turns: TurnsView };
  race: { race: RaceView };
  homework: { homework: HomeworkView };
  solo: { solo: SoloView };
  challenge: { challenge: ChallengeView };
  teams: { teams: { list: { name: string; score: number }[]; turn: number } };
}

export type FormatView<Name extends FormatName = FormatName> = {
  [Each in Name]: {
    format: Each;
    round: RoundView | null;
    listUsedUp: boolean;
    /** Once a game that has an end has reached it. */
    finale?: Finale;
  } & FormatViews[Each];
}[Name];

/** A guess that costs nothing under forgiving rules. */
export interface Slip {
  key: keyof typeof SLIPS;
  letter: string;
}

export interface PlayerView extends Named {
  state: "waiting" | "playing" | "finished";
  /** In a race: their page has gone, so it does not wait for them. */
  away?: true;
  /** In a race: they have yet to copy out the word that they did not spell. */
  copying?: true;
  done?: number;
  /** Words won on the first pass. */
  score?: number;
  personalCode?: string;
}

export interface RemovedView extends Named {
  /** Its device is kept out. */
  blocked: boolean;
}

export interface Named {
  id: number;
  name: string;
}

export interface GameClass {
  code: string;
  name: string;
  due?: string;
  opens?: string;
  isPractice: boolean;
  isTest?: true;
  /** It is a child's spellings at home. */
  isAtHome?: true;
  /** The pupil who is signed in on this browser. */
  pupil: Named | null;
  /** For the host: those who have not joined. */
  absent?: Named[];
}

interface CommonView {
  code: string;
  /** For the host, and for a class. */
  title?: string;
  topic?: string;
  class?: GameClass;
  /** The game that this one's players have been taken on to. */
  next?: string;
  rules: Rules;
  /** Under spelling rules: how a player gets the word. */
  prompt?: Prompt;
  capitals?: Options["capitals"];
  maxGuesses: number;
  language: Language;
  picture: Picture;
  /** Present only if the host has turned them off. */
  hints?: false;
  wordCount: number;
  /** After `wordCount` words comes the finale. */
  hasEnd?: true;
  countEach?: number;
  /** How far play has got in `words.txt`, or in the pack `wordIndexIn`, when it goes in file order. */
  wordIndex?: number;
  wordIndexIn?: string;
  locked: boolean;
  ended: boolean;
  isHost: boolean;
  /** `isTwin`: the name was taken, so it has a number, as in "Mia (2)". */
  you: { id: number; name: string; won: number; isTwin?: true; looksAtWords?: true } | null;
  /** The name that this browser was playing under has been taken out of the game. */
  nameRemoved?: true;
  /** Everyone who has joined on this browser, and has not been removed by the host. */
  namesHere: string[];
  /** In a race, between words: those that closed before anyone had made a move. They are in no result. */
  untouched?: Entry[];
  /** For those who may see and save the whole table. */
  resultCount?: number;
  /** For the host. */
  players?: PlayerView[];
  removed?: RemovedView[];
  /** In the answer to a guess that changed nothing: why, and the same in English. */
  slip?: Slip;
  note?: string;
  /** In the answer to `tell`, and in no other view. */
  told?: Entry;
  /** In the answer that made the session: what the reader of the host's `words` was unsure of. */
  doubts?: Doubt[];
}

export type View<Name extends FormatName = FormatName> = CommonView & FormatView<Name>;

/** With an `id` it answers a command; without, it is news. */
export type Frame = { id?: string } & (ViewFrame | { error: Failure });

export interface ViewFrame {
  view: View;
  /** In place of a long `view.players`: what has changed since the socket's last frame. */
  roster?: { changed: PlayerView[]; gone: number[] };
}

/** The answer to a request that waits for news. `stamp` goes with the next. */
export interface Waited<Seen> {
  view: Seen;
  stamp: string;
}

/** What the Worker has put in a page. */
export interface Preloaded {
  view?: View;
  error?: Failure;
  /** If a new game starts from the page's own pack, and not from `words.txt`: that pack, and the file's language. */
  ownWords?: { pack: string; inPlaceOf: Language };
}

export interface Result {
  name: string;
  word: string;
  clue?: string;
  status: RoundStatus;
  incorrectCount: number;
  /** Under spelling rules: whether the first try was right. */
  spelt?: boolean;
}

/** A result with the extra fields that a report needs. */
export interface DetailedResult extends Result {
  player: number;
  /** Which of the game's words it was, from 1. Only homework has a player try a place again. */
  place: number;
  misses: string[];
  /** Under spelling rules: the first try, if it was wrong. */
  typed?: string;
  /** Its player was shown a word that was to be heard. */
  looked?: true;
}

export interface ReportWord {
  column: number;
  word: string;
  clue?: string;
  played: number;
  missed: number;
}

export interface Report {
  /** The grid's columns: one for each place, so a word that was played twice has two. */
  words: string[];
  pupils: {
    name: string;
    won: number;
    played: number;
    /** How many words they were shown in place of hearing them, if any. */
    looked?: number;
    /** The host has taken them out of the game. */
    removed?: true;
    attempts: ({ column: number } & Pick<
      DetailedResult,
      "status" | "incorrectCount" | "spelt" | "typed"
    >)[];
  }[];
  /** In the order of play. */
  wordTallies: ReportWord[];
  missedWords: ReportWord[];
  /** Wrong first tries under spelling rules, the commonest first. */
  misspellings: { word: string; typed: string; pupils: number }[];
  wrongLetters: { letter: string; count: number }[];
}

export interface FileLinks {
  filename: string;
  url: string;
  shareUrl: string;
}

export interface Saved extends FileLinks {
  added: number;
}

export interface FileInfo extends FileLinks {
  rounds: number;
  bytes: number;
  updatedAt: number;
}

/** With a `line`, what that line was taken for. With none, that another layout or other columns fit about as well. */
export interface Doubt {
  line?: number;
  key: Answer | "layout" | "columns";
}

/** What a list's link shows. */
export interface SharedList {
  name: string;
  language: Language;
  entries: Entry[];
  table: ListTable;
}

export interface ListSummary {
  name: string;
  language: Language;
  /** How many entries it plays. */
  size: number;
  shareUrl?: string;
}

export interface KeptList extends SharedList {
  words: string;
  reading?: Reading;
  shareUrl?: string;
}

export interface RecentSession {
  code: string;
  format: FormatName;
  /** What the host calls it. */
  title?: string | null;
  at: number;
}

/** What has become of a word that was set, by this person or for them. */
export type SetWordNews =
  /** One is "owed" in a challenge, by whoever has guessed the last. */
  | { kind: "waits" | "owed"; from?: string }
  | { kind: "played"; name: string; word?: string; status: RoundStatus; incorrectCount: number };

export interface GameSummary
  extends Pick<View, "code" | "format" | "title" | "topic" | "wordIndex" | "wordIndexIn"> {
  className?: string;
  /** The first few, where this browser may see them. */
  names: string[];
  players: number;
  playedAt: number;
  setWord?: SetWordNews;
}

/** A person's record at the daily word, counted in days. */
export interface DailyRecord {
  played: number;
  won: number;
  streak: number;
  best: number;
  /** How many were won with no miss, with one, and so on. */
  wonWithMisses: number[];
  /** The streak before this one. */
  lastStreak: number;
  /** The word of the date that was asked about has been won or lost. */
  isFinished: boolean;
  /** While its word can still be played. It has a `language` if it was begun. */
  yesterday?: { date: string; language?: DailyRequest["language"] };
}

export interface LinkedBrowser {
  id: string;
  /** Such as "Firefox" and "Linux". */
  program: string | null;
  system: string | null;
  usedAt: number;
  /** It stands for the browsers that release 1 linked by giving them one secret. */
  sharesSecret: boolean;
  madeKey: boolean;
  isThis: boolean;
}

/** What the server keeps for one person. */
export interface Belongings {
  sessions: RecentSession[];
  files: FileInfo[];
  lists: string[];
  classes: { code: string; name: string }[];
  /** Whose spellings they keep at home. */
  children: { code: string; name: string }[];
  /** The codes of the classes that a pupil has signed in to on this browser, the latest first. */
  joined: string[];
  /** On how many dates they have played the day's word. */
  days: number;
  hasKey: boolean;
  /** The language of `words.txt`, for the host's page. */
  wordsLanguage: Language;
  /** How many browsers have been linked to the same things, this one included. */
  browsers: number;
}

export interface DeviceLinkInfo {
  code: string;
  url: string;
  /** A key has none. */
  expiresAt?: number;
}
