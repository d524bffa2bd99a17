import { DAY_MS, FOLDER_DAYS } from "../common/limits";
import { createTables, hasTables } from "../storage/schema";
import { BLOCKS_TABLE, Blocks } from "./blocks";
import { FILES_TABLE, Files } from "./files";
import { SHELF_TABLES, Shelf } from "./lists";

const OWNER_TABLE = `
  CREATE TABLE owner (usedAt INTEGER NOT NULL, browsers INTEGER NOT NULL, lastLinked TEXT, movedTo TEXT);
  INSERT INTO owner VALUES (0, 1, NULL, NULL);`;

type Owner = {
  usedAt: number;
  /** How many browsers share the folder's secret. */
  browsers: number;
  lastLinked: string | null;
  /** The folder that took over this one's contents, when their browsers were linked. */
  movedTo: string | null;
};

/** A folder's SQLite. */
export class Drawers {
  readonly blocks: Blocks;
  readonly files: Files;
  readonly shelf: Shelf;

  constructor(
    private readonly sql: SqlStorage,
    kv: () => KVNamespace,
  ) {
    this.blocks = new Blocks(sql, kv);
    this.files = new Files(sql, this.blocks);
    this.shelf = new Shelf(sql);
  }

  get exist(): boolean {
    return hasTables(this.sql);
  }

  create(): void {
    if (!this.exist)
      createTables(this.sql, OWNER_TABLE + FILES_TABLE + BLOCKS_TABLE + SHELF_TABLES);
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
