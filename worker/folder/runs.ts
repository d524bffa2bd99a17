export const RUNS_TABLE = `
  CREATE TABLE runs (
    pack TEXT PRIMARY KEY, code TEXT NOT NULL, language TEXT NOT NULL, openedAt INTEGER NOT NULL
  ) WITHOUT ROWID;`;

/** `language` is that of the page that it was last opened from. */
export type Run = { pack: string; code: string; language: string; openedAt: number };

/** A person's quick game in each pack, which holds their winning run and the word that waits. */
export class Runs {
  constructor(private readonly sql: SqlStorage) {}

  /** The latest first. */
  all(): Run[] {
    return this.sql.exec<Run>("SELECT * FROM runs ORDER BY openedAt DESC").toArray();
  }

  put({ pack, code, language, openedAt }: Run): void {
    this.sql.exec("REPLACE INTO runs VALUES (?, ?, ?, ?)", pack, code, language, openedAt);
  }

  clear(): void {
    this.sql.exec("DELETE FROM runs");
  }
}
