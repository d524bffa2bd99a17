import { DAY_MS, FOLDER_DAYS, LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { DailyGame } from "../game/daily";
import type { PersonId } from "../game/holder";
import { LinkedBrowsers } from "../identity/linked-browsers";
import { Links } from "../identity/links";
import { Rows } from "../storage/rows";
import { Schema } from "../storage/schema";
import { Blocks } from "./blocks";
import { Files } from "./files";
import { Games } from "./games";
import { Lists } from "./lists";
import { Receipts } from "./receipts";
import { toVersion2 } from "./version-2";
import { toVersion3 } from "./version-3";
import { toVersion4 } from "./version-4";

const TABLES = `
  CREATE TABLE owner (usedAt INTEGER NOT NULL, sharedBy INTEGER NOT NULL, movedTo TEXT);
  INSERT INTO owner VALUES (0, 1, NULL);
  CREATE TABLE files (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, share TEXT NOT NULL, rounds INTEGER NOT NULL,
    bytes INTEGER NOT NULL, updatedAt INTEGER NOT NULL, contents TEXT NOT NULL
  );
  CREATE TABLE queue (
    key TEXT PRIMARY KEY, step TEXT NOT NULL, due INTEGER NOT NULL, failures INTEGER NOT NULL, text TEXT
  );
  CREATE TABLE lists (key TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL, share TEXT);
  CREATE TABLE sessions (
    code TEXT PRIMARY KEY, format TEXT, title TEXT, at INTEGER, openedAt INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE browsers (
    id TEXT PRIMARY KEY, program TEXT, system TEXT, usedAt INTEGER NOT NULL, sharedBy INTEGER
  ) WITHOUT ROWID;
  CREATE TABLE aliases (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE links (id TEXT PRIMARY KEY, madeBy TEXT NOT NULL, expiresAt INTEGER, claimedBy TEXT) WITHOUT ROWID;
  CREATE TABLE classes (
    code TEXT PRIMARY KEY, name TEXT NOT NULL, isAtHome INTEGER NOT NULL DEFAULT 0
  ) WITHOUT ROWID;
  CREATE TABLE receipts (kind TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE days (
    date TEXT, language TEXT, code TEXT NOT NULL, won INTEGER NOT NULL, finishedAt INTEGER,
    misses INTEGER, PRIMARY KEY (date, language)
  ) WITHOUT ROWID;
  CREATE TABLE runs (
    pack TEXT PRIMARY KEY, code TEXT NOT NULL, language TEXT NOT NULL, openedAt INTEGER NOT NULL
  ) WITHOUT ROWID;`;

type Owner = {
  usedAt: number;
  /** See `identity/release-1-secret.ts`. */
  sharedBy: number;
  /** The folder that took over this one's contents, when their browsers were linked. */
  movedTo: PersonId | null;
};

export type TaughtClass = { code: string; name: string; isAtHome: 0 | 1 };

/** A quick game. `language` is that of the page that last opened it. */
export type Run = { pack: string; code: string; language: string; openedAt: number };

export class Store {
  readonly blocks: Blocks;
  readonly files: Files;
  readonly lists: Lists;
  readonly games: Games;
  readonly browsers: LinkedBrowsers;
  readonly links: Links;
  /** Those that its person teaches. A child at home is a class of one. */
  readonly classes: Rows<TaughtClass>;
  readonly receipts: Receipts;
  /** The days' words that they have begun. */
  readonly days: Rows<DailyGame>;
  /** Their quick game in each pack. */
  readonly runs: Rows<Run>;
  private readonly sql: SqlStorage;
  private readonly schema: Schema;

  constructor(storage: DurableObjectStorage, kv: () => KVNamespace) {
    const { sql } = storage;
    const steps = [toVersion2, () => toVersion3(sql, storage.kv), toVersion4];
    this.sql = sql;
    this.schema = new Schema(storage, TABLES, steps);
    this.blocks = new Blocks(sql, kv);
    this.files = new Files(sql, this.blocks);
    this.lists = new Lists(sql);
    this.games = new Games(sql, "sessions");
    this.browsers = new LinkedBrowsers(sql, "browsers", "usedAt DESC");
    this.links = new Links(sql, "links");
    this.classes = new Rows(sql, "classes", "name");
    this.receipts = new Receipts(sql, "receipts");
    this.days = new Rows(sql, "days", "date");
    this.runs = new Rows(sql, "runs", "openedAt DESC");
  }

  addClass(taught: TaughtClass): void {
    if (this.classes.all().filter(({ code }) => code !== taught.code).length >= LIMITS.classes)
      throw refusal("tooManyClasses", { limit: LIMITS.classes });
    this.classes.put(taught);
  }

  /** Of two games of one word, as linking may bring together, the first to be finished is kept. */
  noteDay(game: DailyGame): void {
    const known = this.days.find({ date: game.date, language: game.language });
    if (!known || (game.finishedAt ?? Infinity) < (known.finishedAt ?? Infinity))
      this.days.put(game);
  }

  /** On how many dates a day's word was finished, in any language. */
  get daysPlayed(): number {
    const query = "SELECT count(DISTINCT date) AS count FROM days WHERE finishedAt NOT NULL";
    return this.sql.exec<{ count: number }>(query).one().count;
  }

  get exists(): boolean {
    return this.schema.open();
  }

  create(): void {
    if (!this.exists) this.schema.create();
  }

  get isEmpty(): boolean {
    const { files, lists, games, classes, browsers, days, runs } = this;
    const held = [files.list(), lists.names(), browsers.all()];
    return (
      held.every(({ length }) => length === 0) &&
      ![games, classes, days, runs].some((rows) => rows.find({}))
    );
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
