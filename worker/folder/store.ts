import { DAY_MS, FOLDER_DAYS } from "#common/protocol/limits";
import type { PersonId } from "../game/holder";
import { BROWSERS_TABLES, LinkedBrowsers } from "../identity/linked-browsers";
import { LINKS_TABLE, Links } from "../identity/links";
import { Schema } from "../storage/schema";
import { BLOCKS_TABLE, Blocks } from "./blocks";
import { CLASSES_TABLE, Classes } from "./classes";
import { DAYS_TABLE, Days } from "./days";
import { FILES_TABLE, Files } from "./files";
import { GAMES_TABLE, Games } from "./games";
import { LISTS_TABLE, Lists } from "./lists";
import { RECEIPTS_TABLE, Receipts } from "./receipts";
import { RUNS_TABLE, Runs } from "./runs";
import { toVersion2 } from "./version-2";
import { toVersion3 } from "./version-3";
import { toVersion4 } from "./version-4";

const OWNER_TABLE = `
  CREATE TABLE owner (usedAt INTEGER NOT NULL, sharedBy INTEGER NOT NULL, movedTo TEXT);
  INSERT INTO owner VALUES (0, 1, NULL);`;

const TABLES = [
  OWNER_TABLE,
  FILES_TABLE,
  BLOCKS_TABLE,
  LISTS_TABLE,
  GAMES_TABLE,
  BROWSERS_TABLES,
  LINKS_TABLE,
  CLASSES_TABLE,
  RECEIPTS_TABLE,
  DAYS_TABLE,
  RUNS_TABLE,
].join("");

type Owner = {
  usedAt: number;
  /** See `identity/release-1-secret.ts`. */
  sharedBy: number;
  /** The folder that took over this one's contents, when their browsers were linked. */
  movedTo: PersonId | null;
};

/** A folder's SQLite. */
export class Store {
  readonly blocks: Blocks;
  readonly files: Files;
  readonly lists: Lists;
  readonly games: Games;
  readonly browsers: LinkedBrowsers;
  readonly links: Links;
  readonly classes: Classes;
  readonly receipts: Receipts;
  readonly days: Days;
  readonly runs: Runs;
  private readonly sql: SqlStorage;
  private readonly schema: Schema;

  constructor(storage: DurableObjectStorage, kv: () => KVNamespace) {
    this.sql = storage.sql;
    this.schema = new Schema(storage, TABLES, [
      toVersion2,
      (sql) => toVersion3(sql, storage.kv),
      toVersion4,
    ]);
    this.blocks = new Blocks(this.sql, kv);
    this.files = new Files(this.sql, this.blocks);
    this.lists = new Lists(this.sql);
    this.games = new Games(this.sql);
    this.browsers = new LinkedBrowsers(this.sql);
    this.links = new Links(this.sql);
    this.classes = new Classes(this.sql);
    this.receipts = new Receipts(this.sql);
    this.days = new Days(this.sql);
    this.runs = new Runs(this.sql);
  }

  get exists(): boolean {
    return this.schema.open();
  }

  create(): void {
    if (!this.exists) this.schema.create();
  }

  get isEmpty(): boolean {
    const held = [
      this.files.list(),
      this.lists.names(),
      this.games.recent(),
      this.classes.all(),
      this.browsers.all(),
      this.days.all(),
      this.runs.all(),
    ];
    return held.every(({ length }) => length === 0);
  }

  get owner(): Owner {
    return this.sql.exec<Owner>("SELECT * FROM owner").one();
  }

  setMovedTo(person: PersonId | null): void {
    this.sql.exec("UPDATE owner SET movedTo = ?", person);
  }

  /** Use is noted once a day, to spare rows. */
  touch(): void {
    if (Date.now() - this.owner.usedAt > DAY_MS)
      this.sql.exec("UPDATE owner SET usedAt = ?", Date.now());
  }

  /** One extra day, because `usedAt` is updated only once a day. */
  get expiresAt(): number {
    return this.owner.usedAt + (FOLDER_DAYS + 1) * DAY_MS;
  }
}
