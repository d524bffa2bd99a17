import { DAY_MS } from "../common/limits";
import type { LinkedBrowser, RecentSession } from "../common/protocol";

export const MEMBERS_TABLES = `
  CREATE TABLE browsers (
    id TEXT PRIMARY KEY, program TEXT, system TEXT, usedAt INTEGER NOT NULL, sharedBy INTEGER
  ) WITHOUT ROWID;
  CREATE TABLE aliases (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;`;

const ALIASES_KEPT = 1_000;
/** Two tabs of one browser can be counted as two browsers, so a shared secret outlives its count a while. */
const GRACE_MS = 30 * DAY_MS;
const SPENT = "sharedBy IS 0 AND usedAt < ?";

export type Label = Pick<LinkedBrowser, "program" | "system">;

export type Member = Label & {
  id: string;
  usedAt: number;
  /** For a secret that release 1 gave to several browsers: how many have yet to get their own. */
  sharedBy: number | null;
};

export interface Arrival {
  browser: string;
  label?: Label;
  /** A game that it is opening. */
  game?: Pick<RecentSession, "code" | "format">;
  /** It has just been given its own secret, in place of this shared one. */
  parent?: string;
  /** This is the folder of its own secret. */
  isOwn: boolean;
}

/** The browsers that are one person, and the persons that they were before they were linked. */
export class Members {
  constructor(private readonly sql: SqlStorage) {}

  /** The latest used first. */
  all(): Member[] {
    return this.sql
      .exec<Member>(
        `SELECT * FROM browsers WHERE NOT (${SPENT}) ORDER BY usedAt DESC`,
        Date.now() - GRACE_MS,
      )
      .toArray();
  }

  /** A secret from release 1 that every browser which shared it has left. */
  isSpent(id: string): boolean {
    return !this.sql
      .exec(`SELECT 1 FROM browsers WHERE id = ? AND ${SPENT}`, id, Date.now() - GRACE_MS)
      .next().done;
  }

  count(): number {
    return Math.max(
      1,
      this.all().reduce((sum, { sharedBy }) => sum + (sharedBy ?? 1), 0),
    );
  }

  put({ id, program, system, usedAt, sharedBy }: Member): void {
    this.sql.exec(
      "INSERT OR REPLACE INTO browsers VALUES (?, ?, ?, ?, ?)",
      id,
      program,
      system,
      usedAt,
      sharedBy,
    );
  }

  /** Use is noted once a day, to spare rows. */
  note({ browser, label, parent, isOwn }: Arrival, sharedBy: number): void {
    if (parent)
      this.sql.exec("UPDATE browsers SET sharedBy = max(0, sharedBy - 1) WHERE id = ?", parent);
    const [known] = this.sql.exec<Member>("SELECT * FROM browsers WHERE id = ?", browser).toArray();
    const namesIt = label?.program && !known?.program;
    if (known && !namesIt && Date.now() - known.usedAt < DAY_MS) return;
    const fresh = {
      id: browser,
      program: null,
      system: null,
      sharedBy: isOwn && sharedBy > 1 ? sharedBy : null,
    };
    this.put({ ...fresh, ...known, ...label, usedAt: Date.now() });
  }

  delete(id: string): void {
    this.sql.exec("DELETE FROM browsers WHERE id = ?", id);
  }

  aliases(): string[] {
    const rows = this.sql.exec<{ person: string }>(
      "SELECT person FROM aliases ORDER BY at DESC LIMIT ?",
      ALIASES_KEPT,
    );
    return Array.from(rows, ({ person }) => person);
  }

  addAlias(person: string): void {
    this.sql.exec("INSERT OR IGNORE INTO aliases VALUES (?, ?)", person, Date.now());
  }
}
