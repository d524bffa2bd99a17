import type { Entry } from "#common/lists/entry";
import { refusal } from "#common/protocol/refusal";
import { hasUsableClue } from "#common/text/safe-clue";
import { assertRoomForRound, isLastWord } from "./boards";
import { type Dealt, type Round, startRound } from "./round";
import { type Game, type Settings, type World, withOutput, withProgress } from "./state";

const WORDS_NAMED = 5;

/** A spelling that is asked for by its clue alone must have one. */
export function assertCanBeAsked(entries: Entry[], { prompt, language }: Settings): void {
  if (prompt !== "clue") return;
  const unclued = entries.filter((entry) => !hasUsableClue(entry, language));
  if (unclued.length === 0) return;
  const words = unclued.slice(0, WORDS_NAMED).map(({ word }) => word);
  throw refusal("cluesMissing", { words, count: unclued.length });
}

function wrapped<Item>(entries: Item[], index: number): Item {
  const entry = entries[index % entries.length];
  if (!entry) throw new Error("The word list is empty");
  return entry;
}

/** A Fisher-Yates shuffle, stopped after `count` entries. */
export function shuffled<Item>(entries: Item[], count: number, random: () => number): Item[] {
  const moved = new Map<number, number>();
  return Array.from({ length: count }, (_, place) => {
    const pick = place + Math.floor(random() * (entries.length - place));
    const index = moved.get(pick) ?? pick;
    moved.set(pick, moved.get(place) ?? place);
    return wrapped(entries, index);
  });
}

export function inOrder(entries: Entry[], count: number, startAt: number): Entry[] {
  return Array.from({ length: count }, (_, place) => wrapped(entries, startAt + place));
}

export function wordAt(position: number, { keepsWords, startAt }: Settings, world: World): Dealt {
  const { entries, language } = world.list();
  return { entry: wrapped(entries, keepsWords ? position : startAt + position), language };
}

/** Takes the next word from the list. Each pass through a shuffled list has a new order. */
export function draw<Stage>(game: Game<Stage>, world: World): Dealt & { game: Game<Stage> } {
  const { settings, progress } = game;
  const { entries } = world.list();
  const next = withProgress(game, { dealt: progress.dealt + 1 });
  const isPassOver = settings.shuffle && next.progress.dealt % entries.length === 0;
  const words = isPassOver ? shuffled(entries, entries.length, world.random) : undefined;
  return { ...wordAt(progress.dealt, settings, world), game: withOutput(next, { words }) };
}

/** Whether to tell the players that the list has run out. `words.txt` starts again in silence. */
export function isUsedUp({ settings, progress }: Game): boolean {
  const { list, wordCount, hasEnd } = settings;
  return (hasEnd || list !== "default") && progress.dealt > 0 && progress.dealt % wordCount === 0;
}

/** Begins a round on the next word, for a format that has one word in play at a time. */
export function dealRound<Stage>(before: Game<Stage>, world: World): [Game<Stage>, Round] {
  if (isLastWord(before.settings, before.progress.dealt)) throw refusal("noMoreWords");
  assertRoomForRound(before.finishedCount);
  const { game, ...dealt } = draw(before, world);
  return [game, startRound(game.progress.dealt, dealt, game.settings, world)];
}
