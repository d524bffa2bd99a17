// What a game reports to its class (its "news"), and how it follows changes to the class.

import type { Entry } from "#common/lists/entry";
import { LIMITS } from "#common/protocol/limits";
import { isDealtByHost, scores } from "#common/protocol/rules";
import type { Picture, Rules } from "#common/protocol/views";
import { formatOf } from "./formats/index";
import { hasPlayed, playerOf } from "./players";
import { takeOut, unblock } from "./removal";

import { RULES } from "./rules/index";
import {
  CLEAN_SLATE,
  type ClassList,
  type FinalRound,
  type Game,
  type Settings,
  type Terms,
  type WordList,
  type World,
  withOutput,
  withPlayers,
  withProgress,
} from "./state";

/** "won" counts towards learning the word. "helped" is a win at hangman, which counts only in the marks. */
type TryOutcome = "missed" | "won" | "helped";

/** A pupil's first try at spelling a word. `typed` is there if it was wrong. */
export interface Written {
  at: number;
  typed?: string;
  looked?: true;
}

/**
 * `laterGo` counts repeats of a homework, which help to learn a word but are not in the mark. It is 0
 * for the first go. Releases 2 and 3 stored a boolean.
 */
export type Try<When> = [
  pupil: number,
  outcome: TryOutcome,
  when: When,
  laterGo?: number | boolean,
  written?: Written,
];

export interface WordTries<When> extends Entry {
  tries: Try<When>[];
}

export interface GameNews {
  /** How many final rounds the game has, these included. */
  upTo: number;
  ended: boolean;
  rules: Rules;
  picture: Picture;
  /** The pupils who have made a move, or given up. */
  started: number[];
  /** Wrong spellings that left their word open. */
  retries: [pupil: number, at: number][];
  words: WordTries<number>[];
}

function outcomeOf(round: FinalRound, { rules, winsTeachUntil = 0 }: Settings): TryOutcome {
  if (!scores(round, rules)) return "missed";
  if (RULES[rules].writing) return "won";
  const hadHint = round.moves.some(({ kind }) => kind === "hint");
  return round.finishedAt <= winsTeachUntil && !hadHint ? "won" : "helped";
}

function tryOf(game: Game, pupil: number, round: FinalRound): Try<number> {
  const { finishedAt: at, moves } = round;
  const outcome = outcomeOf(round, game.settings);
  const laterGo = formatOf(game).placeInList
    ? Math.floor((round.number - 1) / game.settings.wordCount)
    : 0;
  const writing = moves.length > 0 && RULES[game.settings.rules].writing?.(round);
  if (writing)
    return [pupil, outcome, at, laterGo, { at, typed: writing.typed, looked: writing.looked }];
  return laterGo ? [pupil, outcome, at, laterGo] : [pupil, outcome, at];
}

function pupilsStarted({ players }: Game): number[] {
  return players.flatMap((player) => (player.pupil && hasPlayed(player) ? player.pupil : []));
}

function retriesIn({ players }: Game): GameNews["retries"] {
  return players.flatMap(({ pupil, retriedAt = [] }) =>
    pupil ? retriedAt.map((at): [number, number] => [pupil, at]) : [],
  );
}

/** Changes whenever there is something new to tell the class. */
export function newsCount(game: Game): number {
  const retries = game.players.reduce((sum, { retriedAt }) => sum + (retriedAt?.length ?? 0), 0);
  return game.finishedCount + pupilsStarted(game).length + retries + Number(game.progress.ended);
}

/** Only final rounds are told, so a race's word stays here until it has closed. */
export function newsOf(game: Game, rounds: Iterable<FinalRound>, list: WordList): GameNews {
  const listed = new Map(list.entries.map((entry) => [entry.word, entry]));
  const capitalsCount = game.settings.capitals === "count" || undefined;
  const words = new Map<string, WordTries<number>>();
  for (const round of rounds) {
    const pupil = playerOf(game, round.player)?.pupil;
    if (!pupil) continue;
    const entry = words.get(round.word) ?? {
      capitalsCount,
      ...listed.get(round.word),
      word: round.word,
      clue: round.clue,
      tries: [],
    };
    words.set(round.word, entry);
    entry.tries.push(tryOf(game, pupil, round));
  }
  return {
    upTo: game.finishedCount,
    ended: game.progress.ended,
    rules: game.settings.rules,
    picture: game.settings.picture,
    started: pupilsStarted(game),
    retries: retriesIn(game),
    words: [...words.values()],
  };
}

function erase(game: Game, ids: number[], world: World): Game {
  let { erased } = game.progress;
  for (const { player } of world.finalRounds()) if (ids.includes(player)) erased += 1;
  const out = takeOut(game, ids, "removed");
  const blanks = out.players
    .filter(({ id }) => ids.includes(id))
    .map((player) => ({ ...player, ...CLEAN_SLATE, name: "", typedName: "", pupil: null }));
  const unblocked = ids.reduce(unblock, withPlayers(out, ...blanks));
  const next = withOutput(withProgress(unblocked, { erased }), { erasedPlayers: ids });
  return formatOf(next).settle?.(next, world) ?? next;
}

function withTerms(game: Game, { title, due, opens }: Terms): Game {
  const { settings } = game;
  const tie = settings.class;
  const isSame = title === settings.title && due === tie?.due && opens?.date === tie.opens?.date;
  return isSame || !tie
    ? game
    : { ...game, settings: { ...settings, title, class: { ...tie, due, opens } } };
}

/** Renames the pupils whom the class has renamed, and erases those whom it has deleted. */
export function withClassList(
  before: Game,
  classList: ClassList,
  terms: Terms,
  world: World,
): Game {
  if (classList.revision <= (before.progress.classList?.revision ?? 0)) return before;
  const names = new Map(classList.pupils.map(({ id, name }) => [id, name]));
  const renamed = before.players.flatMap((player) => {
    const name = names.get(player.pupil ?? 0);
    return name === undefined || name === player.name ? [] : { ...player, name, typedName: name };
  });
  const game = withPlayers(withProgress(withTerms(before, terms), { classList }), ...renamed);
  const deleted = game.players
    .filter(({ pupil }) => pupil && !names.has(pupil))
    .map(({ id }) => id);
  return deleted.length > 0 ? erase(game, deleted, world) : game;
}

/** The words of a class's game. Those dealt by a host must not give away the open word or the next. */
export function wordsSetIn({ settings, progress }: Game, { entries, language }: WordList): Entry[] {
  const { format, list, wordCount } = settings;
  if (!isDealtByHost(format)) return entries.slice(0, Math.min(wordCount, LIMITS.listEntries));
  const closed = Math.max(0, progress.ended ? progress.dealt : progress.dealt - 1);
  const known = list === "own" ? entries : entries.slice(0, Math.min(closed, LIMITS.listEntries));
  return known.toSorted((a, b) => a.word.localeCompare(b.word, language));
}
