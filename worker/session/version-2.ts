// The step from version 1's sessions to version 2's. It is released, so it never changes, and it
// imports nothing that could.

type Language = string;

interface Entry {
  word: string;
  clue?: string;
}

/** What version 1 did not store, and so must come from the server that opens its data. */
export interface Server {
  folders: Pick<DurableObjectNamespace, "idFromName">;
  /** Version 1 played a built-in list as the server had it at the time, and kept no copy. */
  builtInList(list: string, language: Language): { entries: Entry[]; language: Language };
}

interface Settings {
  format: "turns" | "race" | "homework";
  language: Language;
  list: string;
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

/** At three bytes a code unit, this much text fits SQLite's 2 MB row. */
const ROW_UNITS = 600_000;

function rows<Value>(sql: SqlStorage, table: string): Map<number, Value> {
  const all = sql.exec<{ id: number; json: string }>(`SELECT id, json FROM ${table} ORDER BY id`);
  return new Map(Array.from(all, ({ id, json }) => [id, JSON.parse(json)]));
}

function put(sql: SqlStorage, table: string, id: number, value: unknown): void {
  sql.exec(`INSERT OR REPLACE INTO ${table} VALUES (?, ?)`, id, JSON.stringify(value));
}

/** Writes items after the first `count`. Each row holds as many as fit, under the last one's number. */
function putItems(sql: SqlStorage, table: string, count: number, items: unknown[]): void {
  if (items.length > 1 && JSON.stringify(items).length > ROW_UNITS) {
    const half = Math.ceil(items.length / 2);
    putItems(sql, table, count, items.slice(0, half));
    putItems(sql, table, count + half, items.slice(half));
  } else if (items.length > 0) put(sql, table, count + items.length, items);
}

function part<Value>(sql: SqlStorage, name: keyof typeof PARTS): Value {
  return JSON.parse(
    sql.exec<{ json: string }>("SELECT json FROM parts WHERE id = ?", PARTS[name]).one().json,
  );
}

let segmenter: Intl.Segmenter | undefined;

function characters(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function personOf({ folders }: Server, browser: string): string {
  return folders.idFromName(browser).toString();
}

function movesOf(letters: string[], misses: string[]): object[] {
  return letters.map((letter) => ({ kind: "letter", letter, hit: !misses.includes(letter) }));
}

function upgraded({ starWord, letters, misses, ...round }: Round, language: Language): object {
  return {
    ...round,
    language,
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
function keepWords(sql: SqlStorage, settings: Settings, server: Server): object {
  const { format, list, shuffle, startAt, wordCount } = settings;
  sql.exec("CREATE TABLE words (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
  if (format === "turns" && list !== "own" && !shuffle) return { keepsWords: false };

  const { entries, language } =
    list === "own"
      ? { entries: part<Entry[]>(sql, "entries"), language: settings.language }
      : server.builtInList(list, settings.language);
  const order = shuffle ? part<number[]>(sql, "order") : [];
  const words = Array.from(
    { length: Math.min(wordCount, MOST_WORDS) },
    (_, place) => entries[(order[place] ?? startAt + place) % entries.length],
  );
  putItems(sql, "words", 0, words);
  sql.exec("DELETE FROM parts WHERE id IN (?, ?)", PARTS.entries, PARTS.order);
  return { keepsWords: true, language };
}

/** Rows keep their ids, since saved files count on them. */
function upgradeResults(sql: SqlStorage, { format }: Settings): void {
  const played = new Map<number, number>();
  for (const [place, [id, group]] of [...rows<FinalRound[]>(sql, "finished")].entries()) {
    const rounds = group.map((old) => {
      const { guesses, misses, ...round } = old;
      played.set(round.player, (played.get(round.player) ?? 0) + 1);
      // A row was one round of turns, or one word of a race.
      const number = format === "homework" ? played.get(round.player) : place + 1;
      return { ...round, number, moves: finalMoves(old) };
    });
    putItems(sql, "finished", id - rounds.length, rounds);
  }
}

/** Runs once the results have their numbers. */
function upgradePlayers(sql: SqlStorage, { language, wordCount }: Settings): void {
  const firstWins = new Map<number, Set<number>>();
  const note = (player: number, { number, status }: Pick<Round, "number" | "status">): void => {
    if (status !== "won" || number > wordCount) return;
    firstWins.set(player, (firstWins.get(player) ?? new Set()).add(number));
  };
  for (const round of [
    ...rows<(FinalRound & { number: number })[]>(sql, "finished").values(),
  ].flat()) {
    note(round.player, round);
  }
  for (const player of [...rows<Player>(sql, "players").values()]) {
    const { id, name, typedName, round } = player;
    if (round) note(id, round);
    put(sql, "players", id, {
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
function upgradeSeats(sql: SqlStorage, server: Server): void {
  const players = [...rows<Player>(sql, "players").values()];
  const removed = players.filter((player) => player.removed).map(({ id }) => id);
  for (const { barred, browser, ...seat } of [...rows<Seat>(sql, "seats").values()]) {
    const blockedFor = barred ? removed : [];
    put(sql, "seats", seat.id, {
      ...seat,
      holder: personOf(server, browser),
      removedPlayers: [],
      blockedFor,
    });
  }
}

export function toVersion2(sql: SqlStorage, server: Server): void {
  const settings = part<Settings>(sql, "settings");
  const { language } = settings;
  put(sql, "parts", PARTS.settings, {
    ...settings,
    title: null,
    class: null,
    hints: true,
    hasEnd: false,
    countEach: null,
    ...keepWords(sql, settings, server),
  });

  const progress = part<Progress>(sql, "progress");
  const { blank, previous, setWord } = progress.stage ?? {};
  const stage = progress.stage && {
    ...progress.stage,
    ...NEW_IN_STAGE[settings.format],
    ...(setWord && { setWord: { ...setWord, setter: personOf(server, setWord.setter) } }),
    ...(blank && { blank: upgraded(blank, language) }),
    ...(previous && { previous: { ...previous, round: upgraded(previous.round, language) } }),
  };
  put(sql, "parts", PARTS.progress, { ...progress, stage, next: null, classList: null, erased: 0 });

  upgradeResults(sql, settings);
  upgradePlayers(sql, settings);
  upgradeSeats(sql, server);
  sql.exec(`CREATE TABLE visitors (
    browser TEXT PRIMARY KEY, holder TEXT NOT NULL, until INTEGER NOT NULL, revision INTEGER NOT NULL
  ) WITHOUT ROWID`);
}
