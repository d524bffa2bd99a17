import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { caseless } from "#common/text/text";
import type { StoredList } from "./kept-list";

export interface NamedList {
  name: string;
  list: StoredList;
  /** The secret in its link, while it has one. */
  share: string | null;
}

export class Lists {
  constructor(private readonly sql: SqlStorage) {}

  names(): string[] {
    const rows = this.sql.exec<{ name: string }>("SELECT name FROM lists ORDER BY key");
    return Array.from(rows, ({ name }) => name);
  }

  private where(column: "key" | "share", value: string): NamedList | undefined {
    const query = `SELECT name, json, share FROM lists WHERE ${column} = ?`;
    const [row] = this.sql.exec<Omit<NamedList, "list"> & { json: string }>(query, value).toArray();
    return row && { name: row.name, list: JSON.parse(row.json), share: row.share };
  }

  named(name: string): NamedList | undefined {
    return this.where("key", caseless(name));
  }

  sharedAs(share: string): NamedList | undefined {
    return this.where("share", share);
  }

  /** A list keeps its link when it is changed. The same list sent twice replaces nothing. */
  keep(name: string, list: StoredList, replace: boolean): void {
    const old = this.named(name);
    if (!old && this.names().length >= LIMITS.savedLists) {
      throw refusal("tooManyLists", { limit: LIMITS.savedLists });
    }
    if (old && !replace && JSON.stringify(old.list) !== JSON.stringify(list)) {
      throw refusal("listExists", { name: old.name });
    }
    this.put({ name, list, share: old?.share ?? null });
  }

  put({ name, list, share }: NamedList): void {
    const query = "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?)";
    this.sql.exec(query, caseless(name), name, JSON.stringify(list), share);
  }

  rename(old: NamedList, name: string): void {
    const other = caseless(name) !== caseless(old.name) && this.named(name);
    if (other) throw refusal("listExists", { name: other.name });
    this.delete(old.name);
    this.put({ ...old, name });
  }

  delete(name: string): void {
    this.sql.exec("DELETE FROM lists WHERE key = ?", caseless(name));
  }
}
