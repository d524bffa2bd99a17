// The player is given the word, by ear or by its clue, and writes the whole of it.

import type { Entry } from "#common/lists/entry";
import { refusal } from "#common/protocol/refusal";
import { scores } from "#common/protocol/rules";
import type { ExtraKey } from "#common/protocol/views";
import { safeClue } from "#common/text/safe-clue";
import {
  compare,
  hasCapital,
  hasDigit,
  signsOf,
  tryKey,
  usualCapitals,
} from "#common/text/spelling";
import { places } from "#common/text/text";
import type { Round } from "../round";
import type { RuleSet } from "./rule-set";
import { tryWholeWord } from "./whole-word";

const TEAM_POINTS = { firstTry: 3, laterTry: 1 };

/** The letters that wrong tries had right. Before the first try it is empty, so as not to give the length away. */
function starWord(round: Round): string {
  const { word, language, moves } = round;
  if (moves.at(-1)?.hit) return word;
  if (moves.length === 0) return "";
  const hidden = new Set(signsOf(word, language).map(({ place }) => place));
  for (const move of moves) {
    for (const place of move.kind === "solve" ? compare(round, move.word).right : [])
      if (hidden.size > 1) hidden.delete(place);
  }
  return places(word)
    .map((shown, place) => (hidden.has(place) ? "*" : shown))
    .join("");
}

function keysFor(entries: Entry[]): ExtraKey[] {
  const needs: [ExtraKey, boolean][] = [
    ["shift", entries.some(({ word, capitalsCount }) => capitalsCount && hasCapital(word))],
    ["digits", entries.some(({ word }) => hasDigit(word))],
  ];
  return needs.flatMap(([key, isNeeded]) => (isNeeded ? key : []));
}

export const spelling: RuleSet = {
  settingsFor({ prompt = "hear", accents = "count", ...given }, { entries, language }) {
    const capitals = given.capitals ?? usualCapitals(entries, language);
    const extraKeys = keysFor(
      entries.map((entry) => ({ capitalsCount: capitals === "count", ...entry })),
    );
    return { prompt, accents, hints: false, capitals, extraKeys };
  },
  attempt(round, command) {
    if (command.type !== "solve") throw refusal("wholeWordsOnly");
    const { move, slip } = tryWholeWord(round, command.word, {
      keyOf: (typed) => tryKey(typed, round),
      isRight: (word, typed) => compare({ ...round, word }, typed).isRight,
    });
    return {
      move: move?.kind === "solve" && command.looked ? { ...move, looked: true } : move,
      slip,
    };
  },
  starWord,
  clue: (round) => safeClue(round, round.language, { hidesEndings: true }),
  // The game's keys are the same for every word, so they give nothing away. A word set by a player may need more.
  extraKeys(round, { extraKeys = [] }) {
    const keys = [...new Set([...extraKeys, ...keysFor([round])])];
    return keys.length > 0 ? keys : undefined;
  },
  progress: () => 0,
  teamPoints: ({ moves }) => (moves.length === 1 ? TEAM_POINTS.firstTry : TEAM_POINTS.laterTry),
  isTest: true,
  writing(round) {
    const tries = round.moves.filter((move) => move.kind === "solve");
    return {
      spelt: scores(round, "spelling"),
      typed: tries[0]?.hit ? undefined : tries[0]?.word,
      looked: tries.some(({ looked }) => looked) || undefined,
    };
  },
};
