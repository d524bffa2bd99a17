import type { Entry } from "../common/lists/entry";
import type { Change, FinalRound, Game, Player, Progress, Seat, Settings } from "../game/state";
import { createTables, hasTables } from "../storage/schema";

// Every key is a rowid, so a write is one row with no index beside it.
// `finished` has a row for each group of rounds that became final together, under the last one's number.
const TABLES = `
  CREATE TABLE parts (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE players (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE finished (id INTEGER PRIMARY KEY, json TEXT NOT NULL);`;

interface Parts {
  settings: Settings;
  progress: Progress;
  entries: Entry[];
  order: number[];
}
const PART_IDS: Record<keyof Parts, number> = { settings: 1, progress: 2, entries: 3, order: 4 };

type Table = "parts" | "players" | "seats" | "finished";
type Row = [table: Table, id: number, value: unknown];

/** A session's SQLite. Nothing but the results grows with the number of rounds. */
export class Store {
  private parts: Partial<Parts> = {};

  constructor(private readonly storage: DurableObjectStorage) {}

  private select<Value>(query: string, ...bindings: number[]): Value[] {
    const rows = this.storage.sql.exec<{ json: string }>(query, ...bindings).toArray();
    // One parse of them all is quicker than one each.
    return JSON.parse(`[${rows.map(({ json }) => json).join()}]`);
  }

  private put([table, id, value]: Row): void {
    const query = `INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
    this.storage.sql.exec(query, id, JSON.stringify(value));
  }

  /** Read once for each waking. */
  part<Name extends keyof Parts>(name: Name): Parts[Name] {
    this.parts[name] ??= this.select<Parts[Name]>(
      "SELECT json FROM parts WHERE id = ?",
      PART_IDS[name],
    )[0];
    const part: Parts[Name] | undefined = this.parts[name];
    if (part === undefined) throw new Error(`The session has no ${name}`);
    return part;
  }

  get exists(): boolean {
    return hasTables(this.storage.sql);
  }

  load(): Game | undefined {
    const { sql } = this.storage;
    this.parts = {};
    if (!this.exists) return undefined;
    const players = this.select<Player>("SELECT json FROM players");
    const seats = this.select<Seat>("SELECT json FROM seats");
    const { last } = sql
      .exec<{ last: number | null }>("SELECT max(id) AS last FROM finished")
      .one();
    return {
      settings: this.part("settings"),
      progress: this.part("progress"),
      players: new Map(players.map((player) => [player.id, player])),
      seats: new Map(seats.map((seat) => [seat.browser, seat])),
      finishedCount: last ?? 0,
    };
  }

  create(game: Game, opening: Change, ownEntries: Entry[] | undefined): void {
    this.storage.transactionSync(() => {
      createTables(this.storage.sql, TABLES);
      this.put(["parts", PART_IDS.settings, game.settings]);
      if (ownEntries) this.put(["parts", PART_IDS.entries, ownEntries]);
      this.write(game, [opening]);
    });
  }

  /** Stores changes that are already applied to `game`, all or none. */
  write(game: Game, changes: Change[]): void {
    const rows: Row[] = [];
    const finished: FinalRound[] = [];
    for (const change of changes) {
      for (const player of change.players ?? []) rows.push(["players", player.id, player]);
      for (const seat of change.seats ?? []) rows.push(["seats", seat.id, seat]);
      if (change.progress) rows.push(["parts", PART_IDS.progress, change.progress]);
      if (change.order) {
        rows.push(["parts", PART_IDS.order, change.order]);
        this.parts.order = change.order;
      }
      if (change.finished) finished.push(...change.finished);
    }
    if (finished.length > 0) rows.push(["finished", game.finishedCount, finished]);

    const putAll = (): void => {
      for (const row of rows) this.put(row);
    };
    // A single row needs no savepoint, and a guess is a single row.
    if (rows.length > 1) this.storage.transactionSync(putAll);
    else putAll();
  }

  /** The final rounds after the first `skipped`, which is always the end of a group. */
  finalRounds(skipped: number = 0): FinalRound[] {
    // Without their brackets the groups join into one list.
    const query = "SELECT substr(json, 2, length(json) - 2) AS json FROM finished WHERE id > ?";
    return this.select<FinalRound>(query, skipped);
  }
}
