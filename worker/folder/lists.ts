import { LIMITS } from "../common/limits";
import type { SavedList } from "../common/protocol";
import { refusal } from "../common/refusal";
import { caseless } from "../common/text";

export const LISTS_TABLE = `
  CREATE TABLE lists (key TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL);`;

/** A folder's kept word lists. */
export class Lists {
  constructor(private readonly sql: SqlStorage) {}

  names(): string[] {
    const rows = this.sql.exec<{ name: string }>("SELECT name FROM lists ORDER BY key");
    return Array.from(rows, ({ name }) => name);
  }

  named(name: string): SavedList | undefined {
    const query = "SELECT json FROM lists WHERE key = ?";
    const [row] = this.sql.exec<{ json: string }>(query, caseless(name)).toArray();
    return row && JSON.parse(row.json);
  }

  assertRoomFor(name: string): void {
    if (!this.named(name) && this.names().length >= LIMITS.savedLists) {
      throw refusal("tooManyLists", { limit: LIMITS.savedLists });
    }
  }

  put(name: string, list: SavedList): void {
    const query = "INSERT OR REPLACE INTO lists VALUES (?, ?, ?)";
    this.sql.exec(query, caseless(name), name, JSON.stringify(list));
  }

  delete(name: string): void {
    this.sql.exec("DELETE FROM lists WHERE key = ?", caseless(name));
  }
}
