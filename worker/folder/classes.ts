import { LIMITS } from "../common/limits";
import { refusal } from "../common/refusal";

export const CLASSES_TABLE = `
  CREATE TABLE classes (code TEXT PRIMARY KEY, name TEXT NOT NULL, request TEXT) WITHOUT ROWID;`;

/** `request` is the id of the request that made it. */
export type TaughtClass = { code: string; name: string; request: string | null };

/** The classes that a folder's person teaches. */
export class Classes {
  constructor(private readonly sql: SqlStorage) {}

  all(): TaughtClass[] {
    return this.sql.exec<TaughtClass>("SELECT * FROM classes ORDER BY name").toArray();
  }

  put({ code, name, request }: TaughtClass): void {
    this.sql.exec("INSERT OR REPLACE INTO classes VALUES (?, ?, ?)", code, name, request);
  }

  /** Gives its code, which for a resent request is the one that it had the first time. */
  add(taught: TaughtClass): string {
    const all = this.all();
    const earlier = all.find(({ request }) => request !== null && request === taught.request);
    if (earlier) return earlier.code;
    if (all.length >= LIMITS.classes) throw refusal("tooManyClasses", { limit: LIMITS.classes });
    this.put(taught);
    return taught.code;
  }

  /** A null name deletes it. */
  rename(code: string, name: string | null): void {
    if (name === null) this.sql.exec("DELETE FROM classes WHERE code = ?", code);
    else this.sql.exec("UPDATE classes SET name = ? WHERE code = ?", name, code);
  }
}
