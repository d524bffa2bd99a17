import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { Game, Progress, Settings, World } from "./state";

/** A Fisher-Yates shuffle of a list's indexes, stopped at the most that a session can play. */
export function shuffledOrder(listLength: number, random: () => number): number[] {
  const moved = new Map<number, number>();
  return Array.from({ length: Math.min(listLength, LIMITS.rounds) }, (_, place) => {
    const pick = place + Math.floor(random() * (listLength - place));
    const index = moved.get(pick) ?? pick;
    moved.set(pick, moved.get(place) ?? place);
    return index;
  });
}

export function entryAt(position: number, settings: Settings, world: World): Entry {
  const entries = world.entries();
  const order = settings.shuffle ? world.order() : [];
  const index = order[position % order.length] ?? settings.startAt + position;
  const entry = entries[index % entries.length];
  if (!entry) throw new Error("The word list is empty");
  return entry;
}

/** Takes the next word for the whole session. Each pass through a shuffled list has a new order. */
export function draw<Stage>(
  { settings, progress }: Game<Stage>,
  world: World,
): { entry: Entry; progress: Progress<Stage>; order?: number[] } {
  const entry = entryAt(progress.dealt, settings, world);
  const dealt = progress.dealt + 1;
  const passOver = settings.shuffle && dealt % world.order().length === 0;
  const order = passOver ? shuffledOrder(world.entries().length, world.random) : undefined;
  return { entry, progress: { ...progress, dealt }, order };
}

/** `words.txt` just goes round; the end of a chosen list is worth a word to the players. */
export function isUsedUp({ settings, progress }: Game): boolean {
  const { list, wordCount } = settings;
  return list !== "default" && progress.dealt > 0 && progress.dealt % wordCount === 0;
}
