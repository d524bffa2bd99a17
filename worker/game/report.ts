import type { Entry } from "../common/lists/entry";
import type { Report, ReportWord } from "../common/protocol";
import { ownerOf, roster } from "./players";
import { missesIn } from "./round";
import type { FinalRound, Game, Player } from "./state";

const WRONG_LETTERS_SHOWN = 10;

function hardestFirst(words: ReportWord[]): ReportWord[] {
  return words
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.missed / b.played - a.missed / a.played);
}

/** Only a pupil's first try at a word is counted, and it is missed unless it was won. */
export function classReport(game: Game, rounds: Iterable<FinalRound>): Report {
  const words = new Map<string, ReportWord>();
  const pupils = new Map<Player | undefined, Report["pupils"][number]>(
    roster(game).map((player) => [player, { name: player.name, attempts: [] }]),
  );
  const wrongLetters = new Map<string, number>();
  const tried = new Set<string>();

  for (const { player, word, clue, status, moves } of rounds) {
    const misses = missesIn(moves);
    const tally = words.get(word) ?? { column: words.size, word, clue, played: 0, missed: 0 };
    words.set(word, tally);
    const owner = ownerOf(game, player);
    const pupil = pupils.get(owner) ?? { name: owner?.name ?? "", attempts: [] };
    pupils.set(owner, pupil);
    pupil.attempts.push({ column: tally.column, status, incorrectCount: misses.length });

    const cell = `${owner?.id} ${tally.column}`;
    if (tried.has(cell)) continue;
    tried.add(cell);
    tally.played += 1;
    if (status !== "won") tally.missed += 1;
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
