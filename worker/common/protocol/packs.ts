// The built-in lists, as the build found them in `worker/words/packs/`. Their words stay on the server.

import type { Language } from "#common/text/languages";
import { t } from "#i18n";

export interface Pack {
  title: string;
  language: Language;
  /** Their language, if it is not that of the words. */
  clues?: Language;
  /** An emoji. A pack that has one is a topic. */
  picture?: string;
}

/** See `web/build/packs.ts`. */
declare const __PACKS__: [name: string, pack: Pack][];

export const PACKS: ReadonlyMap<string, Pack> = new Map(__PACKS__);

/** Each language of the page has one, whose clues are its words' kinds. */
export function isEveryday(list: string): boolean {
  return list.endsWith("-everyday");
}

const MADE_FROM_MISSES = new Map([
  ["missedWords", t`Missed words`],
  ["hardestWords", t`Hardest words`],
]);

/**
 * What its host called a game, or else its topic: a pack's name, "missedWords" or "hardestWords". That is
 * stored as a key, so that each reader has it in their own language.
 */
export function givenTitle({
  title,
  topic = "",
}: {
  title?: string | null;
  topic?: string;
}): string | undefined {
  return title ?? PACKS.get(topic)?.title ?? MADE_FROM_MISSES.get(topic);
}
