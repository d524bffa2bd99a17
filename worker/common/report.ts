import type { DetailedResult, Named, Report, ReportWord } from "./protocol";

const WRONG_LETTERS_SHOWN = 10;

function hardestFirst(words: ReportWord[]): ReportWord[] {
  return words
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.missed / b.played - a.missed / a.played);
}

/** Only a pupil's first try at each place is counted, and it is missed unless it was won. */
export function reportOf(players: Named[], rounds: Iterable<DetailedResult>): Report {
  const blank = (name: string): Report["pupils"][number] => ({
    name,
    won: 0,
    played: 0,
    attempts: [],
  });
  const words = new Map<string, ReportWord>();
  const columns = new Map<number, { column: number; word: string }>();
  const pupils = new Map(players.map(({ id, name }) => [id, blank(name)]));
  const wrongLetters = new Map<string, number>();
  const tried = new Set<string>();

  for (const { player, place, name, word, clue, status, misses, incorrectCount } of rounds) {
    const { column } = columns.get(place) ?? { column: columns.size };
    columns.set(place, { column, word });
    const tally = words.get(word) ?? { column, word, clue, played: 0, missed: 0 };
    words.set(word, tally);
    const pupil = pupils.get(player) ?? blank(name);
    pupils.set(player, pupil);
    pupil.attempts.push({ column, status, incorrectCount });

    const cell = `${player} ${column}`;
    if (tried.has(cell)) continue;
    tried.add(cell);
    tally.played += 1;
    pupil.played += 1;
    if (status === "won") pupil.won += 1;
    else tally.missed += 1;
    for (const letter of misses) wrongLetters.set(letter, (wrongLetters.get(letter) ?? 0) + 1);
  }

  return {
    words: Array.from(columns.values(), ({ word }) => word),
    pupils: [...pupils.values()],
    missedWords: hardestFirst([...words.values()]),
    wrongLetters: Array.from(wrongLetters, ([letter, count]) => ({ letter, count }))
      .filter(({ letter }) => /^\p{L}/u.test(letter))
      .sort((a, b) => b.count - a.count)
      .slice(0, WRONG_LETTERS_SHOWN),
  };
}
