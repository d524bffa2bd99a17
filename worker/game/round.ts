import type { Language } from "../common/alphabets";
import { starred, starsIn } from "../common/hidden-word";
import { cellOf, spell, uncovers } from "../common/letters";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { RoundStatus, Rules, Slip, Stop } from "../common/protocol";
import { refusal } from "../common/refusal";
import { safeClue } from "../common/safe-clue";
import { CONTROL, fitsIn, VISIBLE } from "../common/text";

export type Move = { kind: "letter"; letter: string; hit: boolean };

/** One player on one word. Every format plays the same round. */
export interface Round extends Entry {
  number: number;
  language: Language;
  /** The clue as it shows while the word is hidden. */
  safeClue?: string;
  moves: Move[];
  status: RoundStatus;
  stop?: Stop;
  movedAt: number;
  /** In a class's race: the browser that began it. */
  begunOn?: string;
}

interface RoundRules {
  rules: Rules;
  maxGuesses: number;
}

export function lettersIn(moves: Move[]): string[] {
  return moves.map(({ letter }) => letter);
}

export function missesIn(moves: Move[]): string[] {
  return lettersIn(moves.filter(({ hit }) => !hit));
}

export function starWordOf({ word, language, moves }: Round): string {
  return starred(word, language, lettersIn(moves));
}

export function startRound(number: number, entry: Entry, language: Language, now: number): Round {
  const { word, clue } = entry;
  return {
    number,
    word,
    clue,
    language,
    safeClue: safeClue(entry, language),
    moves: [],
    status: "playing",
    movedAt: now,
  };
}

function oneCharacter(typed: string): string {
  if (/^[a-z]$/.test(typed)) return typed;
  if (!VISIBLE.test(typed) || CONTROL.test(typed)) throw refusal("emptyGuess");
  if (/\s/.test(typed) || !fitsIn(typed, 1)) throw refusal("severalLetters");
  return typed.normalize();
}

export function guess(
  round: Round,
  typed: string,
  { rules, maxGuesses }: RoundRules,
  now: number,
): { round: Round; slip?: Slip } {
  const { word, language } = round;
  const tried = lettersIn(round.moves);
  let letter = oneCharacter(typed);
  // Greek writes σ as ς at the end of a word.
  if (language === "el" && letter === "ς") letter = "σ";
  if (rules === "forgiving") {
    const { isLetter, lowercase, key } = cellOf(letter, language);
    if (!isLetter) return { round, slip: { key: "notLetter", letter } };
    if (!key) return { round, slip: { key: "otherAlphabet", letter } };
    letter = lowercase;
    if (tried.includes(letter)) return { round, slip: { key: "triedAlready", letter } };
  }

  const hit = spell(word, language).some((cell) => uncovers(letter, cell));
  if (hit && tried.length >= LIMITS.listedGuesses && tried.includes(letter)) return { round };

  const moves: Move[] = [...round.moves, { kind: "letter", letter, hit }];
  const next: Round = { ...round, moves, movedAt: now };
  if (hit && starWordOf(next) === word) return { round: { ...next, status: "won" } };
  return { round: missesIn(moves).length >= maxGuesses ? { ...next, status: "lost" } : next };
}

export function abandon(round: Round, stop: Stop, now: number): Round {
  if (round.status !== "playing") return round;
  return { ...round, status: "unfinished", stop, movedAt: now };
}

/** Its player has guessed, or given up. Only such a board leaves a result when time is called. */
export function isTouched({ moves, status, stop }: Round): boolean {
  return moves.length > 0 || (status !== "playing" && stop !== "closed");
}

/** How much of the word is uncovered, from 0 to 1. */
export function uncoveredShare(round: Round, blank: Round): number {
  return 1 - starsIn(starWordOf(round)) / starsIn(starWordOf(blank));
}
