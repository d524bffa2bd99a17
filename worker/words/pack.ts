import type { Entry } from "#common/lists/entry";

/**
 * A built-in list has one fixed form, and needs no judging: a word, its clue and perhaps its kind, with tabs
 * between. In a topic, the `topic` is each word's kind.
 */
export function entriesOfPack(text: string, topic?: string): Entry[] {
  const lines = text.matchAll(/^([^\t\n]+)\t([^\t\n]+)(?:\t(.+))?$/gm);
  return Array.from(lines, ([, word = "", clue, kind = topic]) => ({ word, clue, kind }));
}
