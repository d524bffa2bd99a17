import type { Entry } from "../common/lists/entry";
import type { Report, ReportWord } from "../common/protocol";
import { missesIn } from "./round";
import type { FinalRound, Game } from "./state";

const WRONG_LETTERS_SHOWN = 10;

function hardestFirst(words: ReportWord[]): ReportWord[] {
  return words
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.missed / b.played - a.missed / a.played);
}

/** A word counts as missed in every round that was not won. */
export function classReport({ players }: Game, rounds: Iterable<FinalRound>): Report {
  const words = new Map<string, ReportWord>();
  const pupils = new Map<number, Report["pupils"][number]>();
  for (const { id, name, removed } of players) {
    if (!removed) pupils.set(id, { name, attempts: [] });
  }
  const wrongLetters = new Map<string, number>();

  for (const { player, word, clue, status, moves } of rounds) {
    const misses = missesIn(moves);
    const tally = words.get(word) ?? { column: words.size, word, clue, played: 0, missed: 0 };
    words.set(word, tally);
    tally.played += 1;
    if (status !== "won") tally.missed += 1;

    const pupil = pupils.get(player) ?? { name: players[player - 1]?.name ?? "", attempts: [] };
    pupils.set(player, pupil);
    pupil.attempts.push({ column: tally.column, status, incorrectCount: misses.length });
    for (const letter of misses) wrongLetters.set(letter, (wrongLetters.get(letter) ?? 0) + 1);
  }

  return {
    words: [...words.keys()],
    pupils: [...pupils.values()],
    missedWords: hardestFirst([...words.values()]),
    wrongLetters: Array.from(wrongLetters, ([letter, count]) => ({ letter, count }))
      .filter(({ letter }) => /^\p{L}/u.test(letter))
      .sort((a, b) => b.count - a.count)
      .slice(0, WRONG_LETTERS_SHOWN),
  };
}

export function missedEntries({ missedWords }: Report): Entry[] {
  return missedWords.map(({ word, clue }) => ({ word, clue }));
}
