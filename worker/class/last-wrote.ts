import { isSameWord, wordKey } from "#common/lists/entry";
import type { LastWrote } from "#common/protocol/class-views";
import type { Named } from "#common/protocol/views";
import type { Written } from "../game/class-news";
import type { Learning, Word } from "./learning";
import type { GameTries } from "./tries";

interface Sought {
  entry: Word;
  latest?: Written;
}

/** Each pupil's words to learn, with what they typed at first when each was last asked. */
export function lastWrote(
  pupils: Named[],
  learning: Learning,
  games: Iterable<GameTries>,
): LastWrote {
  const keyOf = (pupil: number, { word, language }: Word): string =>
    `${pupil} ${language} ${wordKey(word, language)}`;
  const lists = pupils.map(({ id }) => ({
    id,
    words: learning.of(id).map((entry): Sought => ({ entry })),
  }));
  const byKey = new Map<string, Sought[]>();
  for (const { id, words } of lists) {
    for (const sought of words) {
      const key = keyOf(id, sought.entry);
      byKey.set(key, [...(byKey.get(key) ?? []), sought]);
    }
  }
  for (const { game, words } of games) {
    for (const { tries, ...entry } of words) {
      const word = { ...entry, language: game.language };
      for (const [pupil, , , , written] of tries) {
        if (!written) continue;
        const sought = byKey.get(keyOf(pupil, word))?.find((each) => isSameWord(each.entry, word));
        if (sought && written.at >= (sought.latest?.at ?? 0)) sought.latest = written;
      }
    }
  }
  return {
    pupils: lists.map(({ id, words }) => ({
      id,
      words: words.map(({ entry: { word, language }, latest }) => ({
        word,
        language,
        typed: latest && (latest.typed ?? word),
      })),
    })),
  };
}
