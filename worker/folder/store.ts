import { DAY_MS, FOLDER_DAYS } from "../common/limits";
import { Schema } from "../storage/schema";
import { BLOCKS_TABLE, Blocks } from "./blocks";
import { FILES_TABLE, Files } from "./files";
import { GAMES_TABLE, Games } from "./games";
import { LISTS_TABLE, Lists } from "./lists";

const OWNER_TABLE = `
  CREATE TABLE owner (usedAt INTEGER NOT NULL, browsers INTEGER NOT NULL, lastLinked TEXT, movedTo TEXT);
  INSERT INTO owner VALUES (0, 1, NULL, NULL);`;

const TABLES = OWNER_TABLE + FILES_TABLE + BLOCKS_TABLE + LISTS_TABLE + GAMES_TABLE;

type Owner = {
  usedAt: number;
  /** How many browsers share the folder's secret. */
  browsers: number;
  lastLinked: string | null;
  /** The folder that took over this one's contents, when their browsers were linked. */
  movedTo: string | null;
};

/** A folder's SQLite. */
export class Store {
  readonly blocks: Blocks;
  readonly files: Files;
  readonly lists: Lists;
  readonly games: Games;
  private readonly sql: SqlStorage;
  private readonly schema: Schema;

  constructor(storage: DurableObjectStorage, kv: () => KVNamespace) {
    this.sql = storage.sql;
    this.schema = new Schema(storage, TABLES, []);
    this.blocks = new Blocks(this.sql, kv);
    this.files = new Files(this.sql, this.blocks);
    this.lists = new Lists(this.sql);
    this.games = new Games(this.sql);
  }

  get exists(): boolean {
    return this.schema.open();
  }

  create(): void {
    if (!this.exists) this.schema.create();
  }

  get isEmpty(): boolean {
    return this.files.list().length + this.lists.names().length + this.games.recent().length === 0;
  }

  get owner(): Owner {
    return this.sql.exec<Owner>("SELECT * FROM owner").one();
  }

  updateOwner(update: Partial<Owner>): void {
    const { usedAt, browsers, lastLinked, movedTo } = { ...this.owner, ...update };
    const query = "UPDATE owner SET usedAt = ?, browsers = ?, lastLinked = ?, movedTo = ?";
    this.sql.exec(query, usedAt, browsers, lastLinked, movedTo);
  }

  /** Use is noted once a day, to spare rows. */
  touch(): void {
    if (Date.now() - this.owner.usedAt > DAY_MS) this.updateOwner({ usedAt: Date.now() });
  }

  /** A day late, since the last day of use may not have been noted. */
  get expiresAt(): number {
    return this.owner.usedAt + (FOLDER_DAYS + 1) * DAY_MS;
  }
}
