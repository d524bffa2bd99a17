import Bowser from "bowser";
import { DAY_MS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { LinkedBrowser } from "#common/protocol/views";
import type { PersonId } from "../game/holder";
import type { Visit } from "./caller";
import { isAbandoned } from "./release-1-secret";

export const BROWSERS_TABLES = `
  CREATE TABLE browsers (
    id TEXT PRIMARY KEY, program TEXT, system TEXT, usedAt INTEGER NOT NULL, sharedBy INTEGER
  ) WITHOUT ROWID;
  CREATE TABLE aliases (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;`;

const ALIASES_KEPT = 1_000;
const LONGEST_LABEL = 40;
const HOUR_MS = DAY_MS / 24;

export type ListedBrowser = Pick<LinkedBrowser, "id" | "program" | "system" | "usedAt"> & {
  /** How many browsers this row stands for, if it is a shared secret. See `release-1-secret.ts`. */
  sharedBy: number | null;
};

/** Here and not in the Worker, whose 10 ms a first run of Bowser's patterns would use much of. */
function labelOf(agent: string): Pick<LinkedBrowser, "program" | "system"> {
  const { browser, os } = Bowser.parse(agent);
  return { program: browser.name?.slice(0, LONGEST_LABEL) || null, system: os.name ?? null };
}

/** In a person's folder: their browsers, and the persons that those were before they were linked. */
export class LinkedBrowsers {
  constructor(private readonly sql: SqlStorage) {}

  /** The latest used first. */
  all(): ListedBrowser[] {
    const rows = this.sql.exec<ListedBrowser>("SELECT * FROM browsers ORDER BY usedAt DESC");
    return rows.toArray().filter((listed) => !isAbandoned(listed));
  }

  count(): number {
    return Math.max(
      1,
      this.all().reduce((sum, { sharedBy }) => sum + (sharedBy ?? 1), 0),
    );
  }

  private find(id: string): ListedBrowser | undefined {
    return this.sql.exec<ListedBrowser>("SELECT * FROM browsers WHERE id = ?", id).toArray()[0];
  }

  assertNotAbandoned(id: string): void {
    const listed = this.find(id);
    if (listed && isAbandoned(listed)) throw refusal("signedOut");
  }

  put({ id, program, system, usedAt, sharedBy }: ListedBrowser): void {
    const query = "INSERT OR REPLACE INTO browsers VALUES (?, ?, ?, ?, ?)";
    this.sql.exec(query, id, program, system, usedAt, sharedBy);
  }

  /** To spare rows, use is noted once a day, or once an hour where there are browsers to tell apart. */
  note({ browser, agent }: Visit): void {
    const known = this.find(browser);
    const label = agent && !known?.program ? labelOf(agent) : undefined;
    const namesIt = Boolean(label?.program);
    const since = Date.now() - (known?.usedAt ?? 0);
    if (!namesIt && (since < HOUR_MS || (since < DAY_MS && this.count() === 1))) return;
    const fresh = { id: browser, program: null, system: null, sharedBy: null };
    this.put({ ...fresh, ...known, ...label, usedAt: Date.now() });
  }

  delete(id: string): void {
    this.sql.exec("DELETE FROM browsers WHERE id = ?", id);
  }

  aliases(): PersonId[] {
    const query = "SELECT person FROM aliases ORDER BY at DESC LIMIT ?";
    return Array.from(
      this.sql.exec<{ person: PersonId }>(query, ALIASES_KEPT),
      ({ person }) => person,
    );
  }

  addAlias(person: PersonId): void {
    this.sql.exec("INSERT OR IGNORE INTO aliases VALUES (?, ?)", person, Date.now());
  }
}
