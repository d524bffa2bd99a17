// A word that one player sets for another, in turns or in a challenge.

import { requireEntry } from "#common/lists/entry";
import type { Command, SetWordNews } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { type Board, roundView } from "./boards";
import { assertCanBeAsked } from "./deck";
import { type Dealt, type Round, startRound } from "./round";
import type { Settings, World } from "./state";

/** Refused if it could not be played in this game, on the keyboard of `language`. */
export function wordSetBy(
  { word, clue }: Extract<Command, { type: "set-word" }>,
  settings: Settings,
  language: Language = settings.language,
): Dealt {
  const entry = requireEntry(word, clue, language);
  assertCanBeAsked([entry], { ...settings, language });
  return { entry, language };
}

/** Its clue always shows, even in a game that hides the clues of its list. */
export function roundOnSetWord(
  number: number,
  set: Dealt,
  settings: Settings,
  world: World,
): Round {
  return startRound(number, set, { ...settings, hidesClues: undefined }, world);
}

/** What the word's setter is told on their home page. */
export function howItWent({ player: { name }, round }: Board, settings: Settings): SetWordNews {
  const { word, status, incorrectCount } = roundView(round, name, settings);
  return { kind: "played", name, word, status, incorrectCount };
}
