import type { Language } from "../common/alphabets";
import { type Cell, cellOf, spell, uncovers } from "../common/letters";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { RoundStatus, Rules } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { CONTROL, fitsIn, VISIBLE } from "../common/text";

/** One player on one word. Every format plays the same round. */
export interface Round extends Entry {
  number: number;
  starWord: string;
  /** The clue as it shows while the word is hidden. */
  safeClue?: string;
  letters: string[];
  misses: string[];
  status: RoundStatus;
  movedAt: number;
}

interface RoundRules {
  rules: Rules;
  maxGuesses: number;
  language: Language;
}

function starred(cells: Cell[], letters: string[]): string {
  let starWord = "";
  for (const cell of cells) {
    const hidden = cell.isLetter && !letters.some((letter) => uncovers(letter, cell));
    starWord += hidden ? "*" : cell.shown;
  }
  return starWord;
}

/** Teachers give sentences as clues: "The otter swims" must not give "otter" away. */
function safeClue({ word, clue }: Entry): string | undefined {
  if (!clue) return undefined;
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  // A short word turns up inside others by chance.
  const pattern = word.length < 4 ? `(?<!\\p{L})${literal}(?=s?(?!\\p{L}))` : literal;
  return clue.replace(new RegExp(pattern, "giu"), "…");
}

export function startRound(number: number, entry: Entry, language: Language, now: number): Round {
  const { word, clue } = entry;
  return {
    number,
    word,
    clue,
    safeClue: safeClue(entry),
    starWord: starred(spell(word, language), []),
    letters: [],
    misses: [],
    status: "playing",
    movedAt: now,
  };
}

function oneCharacter(typed: string): string {
  const character = typed.normalize();
  if (!VISIBLE.test(character) || CONTROL.test(character)) {
    throw new Refusal("bad_guess", "That is no guess. Enter a letter.");
  }
  if (/\s/.test(character) || !fitsIn(character, 1)) {
    throw new Refusal("bad_guess", "Enter one letter at a time.");
  }
  return character;
}

export function guess(
  round: Round,
  typed: string,
  { rules, maxGuesses, language }: RoundRules,
  now: number,
): { round: Round; note?: string } {
  let letter = oneCharacter(typed);
  if (rules === "forgiving") {
    const { isLetter, lowercase } = cellOf(letter, language);
    if (!isLetter) return { round, note: `${letter} is not a letter. Try a letter.` };
    letter = lowercase;
    if (round.letters.includes(letter)) return { round, note: `You already tried ${letter}.` };
  }

  const cells = spell(round.word, language);
  const hit = cells.some((cell) => uncovers(letter, cell));
  if (hit && round.letters.length >= LIMITS.listedGuesses && round.letters.includes(letter)) {
    return { round };
  }

  const letters = [...round.letters, letter];
  const misses = hit ? round.misses : [...round.misses, letter];
  const starWord = hit ? starred(cells, letters) : round.starWord;
  const lost = misses.length >= maxGuesses;
  const status = starWord === round.word ? "won" : lost ? "lost" : "playing";
  return { round: { ...round, letters, misses, starWord, status, movedAt: now } };
}

export function abandon(round: Round, now: number): Round {
  return round.status === "playing" ? { ...round, status: "unfinished", movedAt: now } : round;
}

export function hiddenLetters({ starWord }: Round): number {
  return starWord.split("*").length - 1;
}

/** How much of the word is uncovered, from 0 to 1. */
export function uncoveredShare(round: Round, blank: Round): number {
  return 1 - hiddenLetters(round) / hiddenLetters(blank);
}
