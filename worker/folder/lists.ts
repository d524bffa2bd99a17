import { LIMITS } from "../common/limits";
import type { RecentSession, SavedList } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { caseless } from "../common/text";

export const SHELF_TABLES = `
  CREATE TABLE lists (key TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL);
  CREATE TABLE sessions (
    code TEXT PRIMARY KEY, format TEXT NOT NULL, title TEXT, at INTEGER NOT NULL
  ) WITHOUT ROWID;`;

const SESSIONS_LISTED = 400;

/** What a folder keeps beside its files: word lists, and the sessions that its browser hosts. */
export class Shelf {
  constructor(private readonly sql: SqlStorage) {}

  listNames(): string[] {
    const rows = this.sql.exec<{ name: string }>("SELECT name FROM lists ORDER BY key");
    return Array.from(rows, ({ name }) => name);
  }

  list(name: string): SavedList | undefined {
    const query = "SELECT json FROM lists WHERE key = ?";
    const [row] = this.sql.exec<{ json: string }>(query, caseless(name)).toArray();
    return row && JSON.parse(row.json);
  }

  assertRoomForList(name: string): void {
    if (!this.list(name) && this.listNames().length >= LIMITS.savedLists) {
      throw new Refusal(
        "limit",
        `A browser can keep ${LIMITS.savedLists} lists. Delete one first.`,
      );
    }
  }

  putList(name: string, list: SavedList): void {
    const query = "INSERT OR REPLACE INTO lists VALUES (?, ?, ?)";
    this.sql.exec(query, caseless(name), name, JSON.stringify(list));
  }

  deleteList(name: string): void {
    this.sql.exec("DELETE FROM lists WHERE key = ?", caseless(name));
  }

  sessions(): RecentSession[] {
    const query = "SELECT * FROM sessions ORDER BY at DESC LIMIT ?";
    return this.sql.exec<Required<RecentSession>>(query, SESSIONS_LISTED).toArray();
  }

  putSession({ code, format, title = null, at }: RecentSession): void {
    this.sql.exec("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?)", code, format, title, at);
  }

  deleteSession(code: string): void {
    this.sql.exec("DELETE FROM sessions WHERE code = ?", code);
  }
}
