import type { Entry } from "#common/lists/entry";

/** Each line is a word, its clue and perhaps its kind, with tabs between. `topic` is the default kind. */
export function entriesOfPack(text: string, topic?: string): Entry[] {
  const lines = text.matchAll(/^([^\t\n]+)\t([^\t\n]+)(?:\t(.+))?$/gm);
  return Array.from(lines, ([, word = "", clue, kind = topic]) => ({ word, clue, kind }));
}
