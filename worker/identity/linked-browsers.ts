import Bowser from "bowser";
import { DAY_MS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { LinkedBrowser } from "#common/protocol/views";
import type { PersonId } from "../game/holder";
import { Rows } from "../storage/rows";
import type { Visit } from "./caller";
import { isAbandoned } from "./release-1-secret";

const ALIASES_KEPT = 1_000;
const LONGEST_LABEL = 40;
const HOUR_MS = DAY_MS / 24;

export type ListedBrowser = Pick<LinkedBrowser, "id" | "program" | "system" | "usedAt"> & {
  /** How many browsers this row stands for, if it is a shared secret. See `release-1-secret.ts`. */
  sharedBy: number | null;
};

/** Not done in the Worker, where Bowser's first run would use much of the 10 ms CPU limit. */
function labelOf(agent: string): Pick<LinkedBrowser, "program" | "system"> {
  const { browser, os } = Bowser.parse(agent);
  return { program: browser.name?.slice(0, LONGEST_LABEL) || null, system: os.name ?? null };
}

/** In a person's folder: their browsers, and the persons that those were before they were linked. */
export class LinkedBrowsers extends Rows<ListedBrowser> {
  override all(): ListedBrowser[] {
    return super.all().filter((listed) => !isAbandoned(listed));
  }

  count(): number {
    const total = this.all().reduce((sum, { sharedBy }) => sum + (sharedBy ?? 1), 0);
    return Math.max(1, total);
  }

  assertNotAbandoned(id: string): void {
    const listed = this.find({ id });
    if (listed && isAbandoned(listed)) throw refusal("signedOut");
  }

  /** To spare rows, use is noted once a day, or once an hour where there are browsers to tell apart. */
  note({ browser, agent }: Visit): void {
    const known = this.find({ id: browser });
    const label = agent && !known?.program ? labelOf(agent) : undefined;
    const namesIt = Boolean(label?.program);
    const since = Date.now() - (known?.usedAt ?? 0);
    if (!namesIt && (since < HOUR_MS || (since < DAY_MS && this.count() === 1))) return;
    const fresh = { id: browser, program: null, system: null, sharedBy: null };
    this.put({ ...fresh, ...known, ...label, usedAt: Date.now() });
  }

  /** A count that has begun to go down is not started again. */
  setSharers(id: string, count: number): void {
    this.sql.exec("UPDATE browsers SET sharedBy = ? WHERE id = ? AND sharedBy IS NULL", count, id);
  }

  dropSharer(id: string): void {
    this.sql.exec("UPDATE browsers SET sharedBy = max(0, sharedBy - 1) WHERE id = ?", id);
  }

  aliases(): PersonId[] {
    const query = "SELECT person FROM aliases ORDER BY at DESC LIMIT ?";
    const rows = this.sql.exec<{ person: PersonId }>(query, ALIASES_KEPT);
    return Array.from(rows, ({ person }) => person);
  }

  addAlias(person: PersonId): void {
    this.sql.exec("INSERT OR IGNORE INTO aliases VALUES (?, ?)", person, Date.now());
  }
}
