// Hangman: the player guesses the word a letter at a time.

import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { Move } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { type Cell, cellOf, keyFor, spell, starred, uncovers } from "#common/text/letters";
import { safeClue } from "#common/text/safe-clue";
import { isLetterFor, unjoined } from "#common/text/spelling";
import { CONTROL, fitsIn, starsIn, VISIBLE } from "#common/text/text";
import { lettersIn, missCount, type Round } from "../round";
import type { Settings } from "../state";
import type { Attempt, RuleSet } from "./rule-set";
import { tryWholeWord } from "./whole-word";

const FINISHING_POINTS = 3;

function oneCharacter(typed: string): string {
  if (/^[a-z]$/.test(typed)) return typed;
  if (!VISIBLE.test(typed) || CONTROL.test(typed)) throw refusal("emptyGuess");
  if (/\s/.test(typed) || !fitsIn(typed, 1)) throw refusal("severalLetters");
  return typed.normalize();
}

/** Greek writes σ as ς at the end of a word. */
function oneSigma(letter: string, language: Language): string {
  return language === "el" && letter === "ς" ? "σ" : letter;
}

function guess({ word, language, moves, accentKeys }: Round, letter: string): Attempt {
  const tried = lettersIn(moves);
  const hit = spell(word, language).some((cell) => uncovers(letter, cell, accentKeys));
  if (hit && tried.length >= LIMITS.listedGuesses && tried.includes(letter)) return {};
  return { move: { kind: "letter", letter, hit } };
}

/** A slip costs nothing, and a capital is its small letter. */
function forgivingGuess(round: Round, typed: string): Attempt {
  const { isLetter, lowercase, key } = cellOf(typed, round.language);
  if (!isLetter) return { slip: { key: "notLetter", letter: typed } };
  if (!key) return { slip: { key: "otherAlphabet", letter: typed } };
  if (lettersIn(round.moves).includes(lowercase))
    return { slip: { key: "triedAlready", letter: lowercase } };
  return guess(round, lowercase);
}

function lettersOf(word: string, language: Language): string[] {
  return spell(word, language).flatMap(({ isLetter, lowercase }) =>
    isLetter ? oneSigma(lowercase, language) : [],
  );
}

/** In hangman only the letters of a whole word matter, and œ, æ or ß may be typed as two. */
function hasLettersOf({ word, language, accentKeys }: Round, typed: string): boolean {
  const written = spell(typed, language).filter(({ isLetter }) => isLetter);
  const hasTaken = (wanted: Cell): boolean => {
    const [next, after] = written;
    const asTwo = wanted.lowercase === "ß" ? "ss" : unjoined(wanted.lowercase, language);
    const isOne =
      next && (isLetterFor(wanted, next, accentKeys) || (wanted.key === "σ" && next.key === "σ"));
    const count = isOne ? 1 : `${next?.lowercase}${after?.lowercase}` === asTwo ? 2 : 0;
    return written.splice(0, count).length > 0;
  };
  return (
    spell(word, language).every((cell) => !cell.isLetter || hasTaken(cell)) && written.length === 0
  );
}

/** It gives the first hidden letter, so everyone in a race who asks at the same point gets the same. */
function hint(
  { word, language, moves, accentKeys }: Round,
  { hints, maxGuesses }: Settings,
): Attempt {
  if (!hints) throw refusal("hintsOff");
  if (missCount(moves) + 1 >= maxGuesses) throw refusal("hintWouldLose");
  const tried = lettersIn(moves);
  const hidden = spell(word, language).filter(
    (cell) => cell.isLetter && !tried.some((letter) => uncovers(letter, cell, accentKeys)),
  );
  const [letter, another] = new Set(hidden.map((cell) => keyFor(cell, accentKeys)));
  if (!letter || !another) throw refusal("hintWouldFinish");
  return { move: { kind: "hint", letter, hit: false } };
}

function starWord({ word, language, moves, accentKeys }: Round): string {
  const last = moves.at(-1);
  if (last?.kind === "solve" && last.hit) return word;
  return starred(word, language, lettersIn(moves), accentKeys);
}

function hiddenAfter(round: Round, moves: Move[]): number {
  return starsIn(starWord({ ...round, moves }));
}

export const classic: RuleSet = {
  settingsFor: ({ hints = true, accents }) => ({ hints, accents }),
  attempt(round, command) {
    if (command.type !== "guess") throw refusal("lettersOnly");
    return guess(round, oneSigma(oneCharacter(command.letter), round.language));
  },
  starWord,
  clue: (round) => safeClue(round, round.language),
  progress: (round) => 1 - hiddenAfter(round, round.moves) / hiddenAfter(round, []),
  teamPoints(round) {
    const left = hiddenAfter(round, round.moves);
    return (
      hiddenAfter(round, round.moves.slice(0, -1)) - left + (left === 0 ? FINISHING_POINTS : 0)
    );
  },
};

export const forgiving: RuleSet = {
  ...classic,
  attempt(round, command, settings) {
    const { language } = round;
    if (command.type === "hint") return hint(round, settings);
    if (command.type === "guess")
      return forgivingGuess(round, oneSigma(oneCharacter(command.letter), language));
    return tryWholeWord(round, command.word, {
      keyOf: (typed) => `${lettersOf(typed, language)}`,
      isRight: (word, typed) => hasLettersOf({ ...round, word }, typed),
    });
  },
};
