import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";

export const CLASSES_TABLE = `
  CREATE TABLE classes (
    code TEXT PRIMARY KEY, name TEXT NOT NULL, isAtHome INTEGER NOT NULL DEFAULT 0
  ) WITHOUT ROWID;`;

export type TaughtClass = { code: string; name: string; isAtHome: 0 | 1 };

/** The classes that a folder's person teaches. Each child whose spellings they keep at home is one. */
export class Classes {
  constructor(private readonly sql: SqlStorage) {}

  all(): TaughtClass[] {
    return this.sql.exec<TaughtClass>("SELECT * FROM classes ORDER BY name").toArray();
  }

  named(isAtHome: TaughtClass["isAtHome"]): Pick<TaughtClass, "code" | "name">[] {
    return this.all().flatMap(({ code, name, ...each }) =>
      each.isAtHome === isAtHome ? { code, name } : [],
    );
  }

  put({ code, name, isAtHome }: TaughtClass): void {
    this.sql.exec("INSERT OR REPLACE INTO classes VALUES (?, ?, ?)", code, name, isAtHome);
  }

  add(taught: TaughtClass): void {
    if (this.all().filter(({ code }) => code !== taught.code).length >= LIMITS.classes)
      throw refusal("tooManyClasses", { limit: LIMITS.classes });
    this.put(taught);
  }

  rename(code: string, name: string): void {
    this.sql.exec("UPDATE classes SET name = ? WHERE code = ?", name, code);
  }

  delete(code: string): void {
    this.sql.exec("DELETE FROM classes WHERE code = ?", code);
  }
}
