import type { Entry } from "#common/lists/entry";
import type { Move, Options, RoundStatus, Stop } from "#common/protocol/views";
import { ACCENTED, type Language } from "#common/text/languages";

/** A word, with the language of the keyboard that it is played on. */
export interface Dealt {
  entry: Entry;
  language: Language;
}

/** One player on one word. Every format plays the same round. */
export interface Round extends Entry {
  number: number;
  language: Language;
  /** Where accents count: the accented letters that have keys of their own. */
  accentKeys?: string;
  /** The clue is withheld until the round is over or, if it is "late", until half the misses are used. */
  hidesClue?: true | "late";
  moves: Move[];
  status: RoundStatus;
  stop?: Stop;
  movedAt: number;
  /** In a race: its player has since copied out the word that they did not spell. */
  isCopied?: true;
  /** In a class's race: the browser that began it. */
  begunOn?: string;
  /** In a homework's pass through only the missed words: their places in the list, from 1. */
  pass?: number[];
}

/** The letters that were guessed, or given as hints. */
export function lettersIn(moves: Move[]): string[] {
  return moves.filter((move) => move.kind !== "solve").map(({ letter }) => letter);
}

export function wrongLettersIn(moves: Move[]): string[] {
  return lettersIn(moves.filter(({ kind, hit }) => kind === "letter" && !hit));
}

export function missCount(moves: Move[]): number {
  return moves.filter(({ hit }) => !hit).length;
}

type RoundSettings = Pick<Options, "accents" | "prompt" | "capitals"> & {
  hidesClues?: Round["hidesClue"];
};

export interface RoundWorld {
  now: number;
  /** The built-in sentence that holds this word, if there is one. */
  sentenceFor(entry: Entry, language: Language): string | undefined;
}

export function startRound(
  number: number,
  { entry, language }: Dealt,
  { accents, hidesClues, prompt, capitals }: RoundSettings,
  { now, sentenceFor }: RoundWorld,
): Round {
  const { word, also, capitalsCount = capitals === "count" } = entry;
  // By ear, nothing else tells "which" from "witch".
  const clue =
    entry.clue ?? (prompt === "hear" ? sentenceFor({ word, capitalsCount }, language) : undefined);
  return {
    number,
    word,
    clue,
    kind: hidesClues === "late" ? entry.kind : undefined,
    also,
    capitalsCount: capitalsCount || undefined,
    language,
    accentKeys: accents === "count" ? ACCENTED[language] : undefined,
    hidesClue: hidesClues,
    moves: [],
    status: "playing",
    movedAt: now,
  };
}

/** A round that the host or the clock closes keeps the date of its last move, which may be days before. */
export function abandon(round: Round, stop: Stop, now: number): Round {
  if (round.status !== "playing") return round;
  return { ...round, status: "unfinished", stop, movedAt: stop === "closed" ? round.movedAt : now };
}

/** Its player has guessed, or given up. Only such a round leaves a result when a race's word closes. */
export function isTouched({ moves, status, stop }: Round): boolean {
  return moves.length > 0 || (status !== "playing" && stop !== "closed");
}

/** For putting rounds in the order that they ended, with those still in play last. */
export function endOf({ status, movedAt }: Round): number {
  return status === "playing" ? Number.MAX_SAFE_INTEGER : movedAt;
}
