import type { Language } from "../common/alphabets";
import { safeClue, starred, starsIn } from "../common/hidden-word";
import { cellOf, spell, uncovers } from "../common/letters";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { RoundStatus, Rules, Slip } from "../common/protocol";
import { refusal } from "../common/refusal";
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
  movedAt: number;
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
    safeClue: safeClue(entry),
    moves: [],
    status: "playing",
    movedAt: now,
  };
}

function oneCharacter(typed: string): string {
  if (/^[a-z]$/.test(typed)) return typed;
  const character = typed.normalize();
  if (!VISIBLE.test(character) || CONTROL.test(character)) throw refusal("emptyGuess");
  if (/\s/.test(character) || !fitsIn(character, 1)) throw refusal("severalLetters");
  return character;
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
  if (rules === "forgiving") {
    const { isLetter, lowercase } = cellOf(letter, language);
    if (!isLetter) return { round, slip: { key: "notLetter", letter } };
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

export function abandon(round: Round, now: number): Round {
  return round.status === "playing" ? { ...round, status: "unfinished", movedAt: now } : round;
}

/** How much of the word is uncovered, from 0 to 1. */
export function uncoveredShare(round: Round, blank: Round): number {
  return 1 - starsIn(starWordOf(round)) / starsIn(starWordOf(blank));
}
