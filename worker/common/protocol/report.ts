import { isSuccess } from "./rules";
import type { DetailedResult, Named, Report, ReportWord } from "./views";

type Pupil = Report["pupils"][number];

const WRONG_LETTERS_SHOWN = 10;

function hardestFirst(words: ReportWord[]): ReportWord[] {
  return words
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.missed / b.played - a.missed / a.played);
}

/** Tries that differ only in case or punctuation are one misspelling. */
function misspellingsIn(rounds: DetailedResult[]): Report["misspellings"] {
  const found = new Map<string, { word: string; typed: string; players: Set<number> }>();
  for (const { word, typed = "", player } of rounds) {
    const plain = typed
      .toLowerCase()
      .replaceAll("’", "'")
      .replace(/[^\p{L}\p{M}\p{N}' -]/gu, "")
      .trim();
    const key = `${word}\n${plain}`;
    const same = found.get(key) ?? { word, typed, players: new Set() };
    found.set(key, same);
    same.players.add(player);
    if (typed === plain) same.typed = typed;
  }
  return Array.from(found.values(), ({ players, ...misspelling }) => ({
    ...misspelling,
    pupils: players.size,
  })).sort((a, b) => b.pupils - a.pupils);
}

/** Numbers each player's goes at a word, from 1. Only the first counts in a score. */
export function goCounter(): (round: Pick<DetailedResult, "player" | "place">) => number {
  const goes = new Map<string, number>();
  return ({ player, place }) => {
    const go = (goes.get(`${player} ${place}`) ?? 0) + 1;
    goes.set(`${player} ${place}`, go);
    return go;
  };
}

/** `players` are those who are still in the game. */
export function reportOf(players: Named[], rounds: Iterable<DetailedResult>): Report {
  const blank = (name: string): Pupil => ({ name, won: 0, played: 0, attempts: [] });
  const words = new Map<string, ReportWord>();
  const wordAt = new Map<number, string>();
  const pupils = new Map(players.map(({ id, name }) => [id, blank(name)]));
  const wrongLetters = new Map<string, number>();
  const goOf = goCounter();

  const misspelt: DetailedResult[] = [];
  for (const round of rounds) {
    const { player, place, name, word, clue, status, spelt, misses, incorrectCount } = round;
    wordAt.set(place, word);
    const tally = words.get(word) ?? { column: place, word, clue, played: 0, missed: 0 };
    words.set(word, tally);
    const pupil = pupils.get(player) ?? { ...blank(name), removed: true };
    pupils.set(player, pupil);
    pupil.attempts.push({ column: place, status, incorrectCount, spelt, typed: round.typed });

    if (goOf(round) > 1) continue;
    tally.played += 1;
    pupil.played += 1;
    if (isSuccess(round)) pupil.won += 1;
    else tally.missed += 1;
    if (round.looked) pupil.looked = (pupil.looked ?? 0) + 1;
    if (round.typed) misspelt.push(round);
    for (const letter of misses) wrongLetters.set(letter, (wrongLetters.get(letter) ?? 0) + 1);
  }

  // In a test each pupil has their own order, so columns follow the list, with no gap for an unplayed word.
  const columns = [...wordAt].sort(([a], [b]) => a - b);
  const columnAt = new Map(columns.map(([place], column) => [place, column]));
  const attempts = [...pupils.values()].flatMap((pupil) => pupil.attempts);
  for (const each of [...words.values(), ...attempts]) each.column = columnAt.get(each.column) ?? 0;

  return {
    words: columns.map(([, word]) => word),
    pupils: [...pupils.values()],
    wordTallies: [...words.values()],
    missedWords: hardestFirst([...words.values()]),
    misspellings: misspellingsIn(misspelt),
    wrongLetters: Array.from(wrongLetters, ([letter, count]) => ({ letter, count }))
      .filter(({ letter }) => /^\p{L}/u.test(letter))
      .sort((a, b) => b.count - a.count)
      .slice(0, WRONG_LETTERS_SHOWN),
  };
}
