// The step from version 1's folders to version 2's.
export function toVersion2(sql: SqlStorage): void {
  sql.exec(`
    ALTER TABLE owner RENAME COLUMN browsers TO sharedBy;
    ALTER TABLE owner DROP COLUMN lastLinked;
    ALTER TABLE lists ADD COLUMN share TEXT;
    ALTER TABLE sessions RENAME TO hosted;
    CREATE TABLE sessions (
      code TEXT PRIMARY KEY, format TEXT, title TEXT, at INTEGER, openedAt INTEGER NOT NULL
    ) WITHOUT ROWID;
    INSERT INTO sessions SELECT code, format, title, at, at FROM hosted;
    DROP TABLE hosted;
    CREATE TABLE browsers (
      id TEXT PRIMARY KEY, program TEXT, system TEXT, usedAt INTEGER NOT NULL, sharedBy INTEGER
    ) WITHOUT ROWID;
    CREATE TABLE aliases (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE links (id TEXT PRIMARY KEY, madeBy TEXT NOT NULL, expiresAt INTEGER, claimedBy TEXT) WITHOUT ROWID;
    CREATE TABLE classes (code TEXT PRIMARY KEY, name TEXT NOT NULL, request TEXT) WITHOUT ROWID;`);
}
