// The step from version 3's folders to version 4's: a day's word gains its misses, quick games a
// table, and a class whether it is a child at home.

export function toVersion4(sql: SqlStorage): void {
  sql.exec(`
    ALTER TABLE days ADD COLUMN misses INTEGER;
    ALTER TABLE classes ADD COLUMN isAtHome INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE runs (
      pack TEXT PRIMARY KEY, code TEXT NOT NULL, language TEXT NOT NULL, openedAt INTEGER NOT NULL
    ) WITHOUT ROWID;`);
}
