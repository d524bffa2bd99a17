import type { RecentSession } from "../common/protocol";

export const GAMES_TABLE = `
  CREATE TABLE sessions (
    code TEXT PRIMARY KEY, format TEXT NOT NULL, title TEXT, at INTEGER NOT NULL
  ) WITHOUT ROWID;`;

const GAMES_LISTED = 400;

/** The games that a folder's browser hosts. */
export class Games {
  constructor(private readonly sql: SqlStorage) {}

  recent(): RecentSession[] {
    const query = "SELECT * FROM sessions ORDER BY at DESC LIMIT ?";
    return this.sql.exec<Required<RecentSession>>(query, GAMES_LISTED).toArray();
  }

  put({ code, format, title = null, at }: RecentSession): void {
    this.sql.exec("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?)", code, format, title, at);
  }

  delete(code: string): void {
    this.sql.exec("DELETE FROM sessions WHERE code = ?", code);
  }
}
