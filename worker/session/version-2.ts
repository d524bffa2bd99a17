// The step from version 1's sessions to version 2's. Its types are version 1's, and never change.

import type { Language } from "../common/alphabets";
import type { Entry } from "../common/lists/entry";
import { safeClue } from "../common/safe-clue";
import { characters } from "../common/text";
import { ownPerson } from "../folder/open-folder";
import { jsonTable, Records, Sequence } from "../storage/json-table";
import { type BuiltIn, listAsItStands } from "../words/built-in-lists";

interface Settings {
  format: "turns" | "race" | "homework";
  language: Language;
  list: BuiltIn | "own";
  shuffle: boolean;
  startAt: number;
  wordCount: number;
}

interface Round extends Entry {
  number: number;
  status: string;
  starWord: string;
  letters: string[];
  misses: string[];
}

interface Progress {
  stage: {
    blank?: Round | null;
    previous?: { round: Round } | null;
    setWord?: { setter: string } | null;
  } | null;
}

interface Player {
  id: number;
  name: string;
  typedName: string;
  round: Round | null;
  removed: boolean;
}

interface Seat {
  id: number;
  browser: string;
  barred: boolean;
}

interface FinalRound {
  player: number;
  status: string;
  guesses: string;
  misses: string[];
}

const PARTS = { settings: 1, progress: 2, entries: 3, order: 4 };
const MOST_WORDS = 20_000;
const NEW_IN_STAGE = {
  turns: { wordFrom: null, setPlayed: null, taken: {} },
  race: { boardHolders: {}, sittingOut: [] },
  homework: {},
};

function part<Value>(sql: SqlStorage, name: keyof typeof PARTS): Value {
  return new Records<Value>(sql, "parts").get(PARTS[name]);
}

function movesOf(letters: string[], misses: string[]): object[] {
  return letters.map((letter) => ({ kind: "letter", letter, hit: !misses.includes(letter) }));
}

function upgraded({ starWord, letters, misses, ...round }: Round, language: Language): object {
  return {
    ...round,
    language,
    safeClue: safeClue(round, language),
    moves: movesOf(letters, misses),
  };
}

/**
 * A final round had its guesses joined. Two of them may read as one character, as the halves of a
 * flag do, so the misses, which were kept apart, say where to cut.
 */
function finalMoves({ guesses, misses }: FinalRound): object[] {
  const moves: object[] = [];
  const add = (letter: string, hit: boolean): unknown =>
    moves.push({ kind: "letter", letter, hit });
  let rest = guesses;
  for (const miss of misses) {
    const at = rest.indexOf(miss);
    for (const letter of characters(rest.slice(0, at))) add(letter, true);
    add(miss, false);
    rest = rest.slice(at + miss.length);
  }
  for (const letter of characters(rest)) add(letter, true);
  return moves;
}

/** Version 1 had the list and an order apart, and no copy of a built-in list. */
function keepWords(sql: SqlStorage, settings: Settings, env: Env): object {
  const { format, list, shuffle, startAt, wordCount } = settings;
  sql.exec(jsonTable("words"));
  if (format === "turns" && list !== "own" && !shuffle) return { keepsWords: false };

  const { entries, language } =
    list === "own"
      ? { entries: part<Entry[]>(sql, "entries"), language: settings.language }
      : listAsItStands(list, settings.language, env);
  const order = shuffle ? part<number[]>(sql, "order") : [];
  const words = Array.from(
    { length: Math.min(wordCount, MOST_WORDS) },
    (_, place) => entries[(order[place] ?? startAt + place) % entries.length],
  );
  new Sequence(sql, "words").write(0, words);
  sql.exec("DELETE FROM parts WHERE id IN (?, ?)", PARTS.entries, PARTS.order);
  return { keepsWords: true, language };
}

/** Rows keep their ids, since saved files count on them. */
function upgradeResults(sql: SqlStorage, { format }: Settings): void {
  const groups = new Records<FinalRound[]>(sql, "finished");
  const played = new Map<number, number>();
  for (const [place, id] of groups.ids().entries()) {
    const rounds = groups.get(id).map((old) => {
      const { guesses, misses, ...round } = old;
      played.set(round.player, (played.get(round.player) ?? 0) + 1);
      // A row was one round of turns, or one word of a race.
      const number = format === "homework" ? played.get(round.player) : place + 1;
      return { ...round, number, moves: finalMoves(old) };
    });
    new Sequence(sql, "finished").write(id - rounds.length, rounds);
  }
}

/** Runs once the results have their numbers. */
function upgradePlayers(sql: SqlStorage, { language, wordCount }: Settings): void {
  const firstWins = new Map<number, Set<number>>();
  const note = (player: number, { number, status }: Pick<Round, "number" | "status">): void => {
    if (status !== "won" || number > wordCount) return;
    firstWins.set(player, (firstWins.get(player) ?? new Set()).add(number));
  };
  for (const round of new Sequence<FinalRound & { number: number }>(sql, "finished").after(0)) {
    note(round.player, round);
  }
  for (const player of new Records<Player>(sql, "players").all()) {
    const { id, name, typedName, round } = player;
    if (round) note(id, round);
    new Records(sql, "players").put(id, {
      ...player,
      isTwin: name !== typedName && /\(\d+\)$/.test(name),
      round: round && upgraded(round, language),
      wonInFirstPass: firstWins.get(id)?.size ?? 0,
      mergedInto: null,
      pupil: null,
    });
  }
}

/** Version 1 did not note whom a browser was barred for, so any removed player lets it back. */
function upgradeSeats(sql: SqlStorage, env: Env): void {
  const players = new Records<Player>(sql, "players").all();
  const removed = players.filter((player) => player.removed).map(({ id }) => id);
  for (const { barred, browser, ...seat } of new Records<Seat>(sql, "seats").all()) {
    const blockedFor = barred ? removed : [];
    new Records(sql, "seats").put(seat.id, {
      ...seat,
      holder: ownPerson(env, browser),
      removedPlayers: [],
      blockedFor,
    });
  }
}

export function toVersion2(sql: SqlStorage, env: Env): void {
  const settings = part<Settings>(sql, "settings");
  const { language } = settings;
  const parts = new Records(sql, "parts");
  parts.put(PARTS.settings, {
    ...settings,
    title: null,
    class: null,
    hints: true,
    hasEnd: false,
    countEach: null,
    ...keepWords(sql, settings, env),
  });

  const progress = part<Progress>(sql, "progress");
  const { blank, previous, setWord } = progress.stage ?? {};
  const stage = progress.stage && {
    ...progress.stage,
    ...NEW_IN_STAGE[settings.format],
    ...(setWord && { setWord: { ...setWord, setter: ownPerson(env, setWord.setter) } }),
    ...(blank && { blank: upgraded(blank, language) }),
    ...(previous && { previous: { ...previous, round: upgraded(previous.round, language) } }),
  };
  parts.put(PARTS.progress, { ...progress, stage, next: null, classList: null, erased: 0 });

  upgradeResults(sql, settings);
  upgradePlayers(sql, settings);
  upgradeSeats(sql, env);
  sql.exec(`CREATE TABLE visitors (
    browser TEXT PRIMARY KEY, holder TEXT NOT NULL, until INTEGER NOT NULL, revision INTEGER NOT NULL
  ) WITHOUT ROWID`);
}
