import type { Entry } from "#common/lists/entry";
import { jsonTable, Records, rowsOf } from "../storage/json-table";
import { Schema } from "../storage/schema";
import type { ClassRecord } from "./record";
import { Tally } from "./tally";
import type { GameRecord, GameTries } from "./tries";
import { toVersion3 } from "./version-3";
import { toVersion4 } from "./version-4";

const TABLES = `${jsonTable("register")}${jsonTable("games")}${jsonTable("last_words")}
  CREATE TABLE tries (game INTEGER, part INTEGER, json TEXT NOT NULL, PRIMARY KEY (game, part)) WITHOUT ROWID;`;

/** A class's SQLite: one row for the class's record, and two for most games. */
export class Store {
  private readonly schema: Schema;
  private readonly ownRecord: Records<ClassRecord>;
  private readonly gameRecords: Records<GameRecord>;
  private readonly lastWords: Records<Entry[]>;
  private gamesRead: Map<number, GameRecord> | undefined;
  private tallied: Tally | undefined;

  constructor(private readonly storage: DurableObjectStorage) {
    this.schema = new Schema(storage, TABLES, [toVersion3, toVersion4]);
    this.ownRecord = new Records(storage.sql, "register");
    this.gameRecords = new Records(storage.sql, "games");
    this.lastWords = new Records(storage.sql, "last_words");
  }

  /** One transaction. */
  write(work: () => void): void {
    try {
      this.storage.transactionSync(work);
    } catch (error) {
      this.gamesRead = this.tallied = undefined;
      throw error;
    }
  }

  record(): ClassRecord | undefined {
    return this.schema.open() ? this.ownRecord.get(1) : undefined;
  }

  putRecord(record: ClassRecord): void {
    if (!this.schema.open()) this.schema.create();
    this.ownRecord.put(1, record);
  }

  private get byId(): Map<number, GameRecord> {
    this.gamesRead ??= new Map(this.gameRecords.all().map((game) => [game.id, game]));
    return this.gamesRead;
  }

  /** Oldest first, with the practices. */
  games(): GameRecord[] {
    return [...this.byId.values()];
  }

  /** The games that are in the marks: all but the practices. */
  markedGames(): GameRecord[] {
    return this.games().filter(({ practiceOf }) => !practiceOf);
  }

  /** The games that were set together, as one column of the marks. */
  partsOf(column: string | undefined): GameRecord[] {
    return column ? this.games().filter((game) => game.column === column) : [];
  }

  gameWith(code: string): GameRecord | undefined {
    return this.games().find((game) => game.code === code);
  }

  putGame(game: GameRecord): void {
    this.gameRecords.put(game.id, game);
    this.byId.set(game.id, game);
  }

  triesOf(game: GameRecord): GameTries {
    const query = "SELECT json FROM tries WHERE game = ? ORDER BY part";
    const rows = this.storage.sql.exec<{ json: string }>(query, game.id).toArray();
    return { game, words: rows.flatMap(({ json }) => JSON.parse(json)) };
  }

  /** The words of an expired game. Of one that expired under version 2, only those that were tried are known. */
  lastWordsOf(game: GameRecord): Entry[] {
    return this.lastWords.ids().includes(game.id)
      ? this.lastWords.get(game.id)
      : this.triesOf(game).words.map(({ tries, ...entry }) => entry);
  }

  putLastWords({ id }: GameRecord, words: Entry[]): void {
    this.lastWords.put(id, words);
  }

  /** Built once, and kept until the object sleeps. */
  get tally(): Tally {
    if (this.tallied) return this.tallied;
    const tally = new Tally();
    for (const game of this.games()) tally.note(this.triesOf(game));
    this.tallied = tally;
    return tally;
  }

  /** A tally can only add, so it is made again when tries are deleted. */
  dropTally(): void {
    this.tallied = undefined;
  }

  putTries({ game, words }: GameTries): void {
    const { sql } = this.storage;
    const rows = rowsOf(words);
    for (const [part, { json }] of rows.entries())
      sql.exec("INSERT OR REPLACE INTO tries VALUES (?, ?, ?)", game.id, part, json);
    sql.exec("DELETE FROM tries WHERE game = ? AND part >= ?", game.id, rows.length);
    this.putGame(game);
    this.tallied?.note({ game, words });
  }

  deleteGame({ id, practiceOf }: GameRecord): void {
    // A deleted practice's tries have been copied into another, so the tally is still right.
    if (!practiceOf) this.dropTally();
    this.storage.sql.exec("DELETE FROM tries WHERE game = ?", id);
    this.lastWords.delete(id);
    this.gameRecords.delete(id);
    this.byId.delete(id);
  }

  async erase(): Promise<void> {
    await this.storage.deleteAll();
    this.gamesRead = this.tallied = undefined;
  }
}
