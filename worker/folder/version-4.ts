// The step from version 3's folders to version 4's: a day's word gains its misses, and quick games a table.

export function toVersion4(sql: SqlStorage): void {
  sql.exec(`
    ALTER TABLE days ADD COLUMN misses INTEGER;
    CREATE TABLE runs (
      pack TEXT PRIMARY KEY, code TEXT NOT NULL, language TEXT NOT NULL, openedAt INTEGER NOT NULL
    ) WITHOUT ROWID;`);
}
