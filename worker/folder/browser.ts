import { DurableObject } from "cloudflare:workers";
import { DAY_MS, FOLDER_DAYS } from "../common/limits";
import { refusal } from "../common/refusal";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { attempt, forEachOf, type Outcome, unwrap } from "../storage/outcome";
import { SingleRecord } from "../storage/single-record";

/** A session's promise to remember who this browser is, until a time or until it is told to look again. */
export interface Lease {
  code: string;
  until: number;
}

interface Standing {
  /** Its folder, once it has had to do with linking. Until then that is the folder of its own name. */
  person: string | null;
  /** Until it first calls: the shared secret's hash, in place of which it was given its own. */
  parent: { browser: string; until: number } | null;
  ended: boolean;
  leases: Lease[];
  /** Sessions that have yet to hear of a change. */
  owed: string[];
}

const RETRY_MS = 2_000;
const UNKNOWN: Standing = { person: null, parent: null, ended: false, leases: [], owed: [] };

/**
 * One cookie, found by its hash: whose it is, or that it has been ended. Sessions take a lease on the
 * answer, so a guess asks nobody, and they are told when it changes.
 */
export class Browser extends DurableObject<Env> {
  private readonly record = new SingleRecord<Standing & { browser: string }>(
    this.ctx.storage,
    "standing",
  );
  private readonly upkeep = new Alarm(this.ctx);

  private get standing(): Standing {
    const standing = this.record.get() ?? UNKNOWN;
    return { ...standing, leases: standing.leases.filter(({ until }) => until > Date.now()) };
  }

  private update(browser: string, update: Partial<Standing>): void {
    this.record.put({ ...this.standing, ...update, browser });
  }

  look(
    browser: string,
    lease?: Lease,
  ): Promise<Outcome<{ person: string | null; parent?: string }>> {
    return attempt(async () => {
      const parent = this.standing.parent?.browser;
      if (parent) {
        const ended = await unwrap(this.env.BROWSERS.getByName(parent).hasEnded());
        this.update(browser, { parent: null, ended: ended || this.standing.ended });
      }
      const { ended, person, leases } = this.standing;
      if (ended) throw refusal("signedOut");
      if (lease) {
        this.update(browser, {
          leases: [...leases.filter(({ code }) => code !== lease.code), lease],
        });
        await this.upkeep.ringBy(atStartOfDay(lease.until));
      }
      return { person, parent };
    });
  }

  hasEnded(): Promise<Outcome<boolean>> {
    return attempt(() => this.standing.ended);
  }

  /** For a new secret, which a browser is given in place of one that it shares. */
  succeed(browser: string, parent: string, person: string): Promise<Outcome<void>> {
    return attempt(() => {
      const until = Date.now() + FOLDER_DAYS * DAY_MS;
      this.update(browser, { person, parent: { browser: parent, until } });
      return this.upkeep.ringBy(atStartOfDay(until));
    });
  }

  /** Makes the change, if any, and has every session that holds a lease look again. */
  change(
    browser: string,
    update: Partial<Pick<Standing, "person" | "ended">> = {},
  ): Promise<Outcome<void>> {
    return attempt(async () => {
      const { leases, person } = this.standing;
      const owed = leases.map(({ code }) => code);
      const isNews = update.ended || (update.person ?? person) !== person;
      if (owed.length === 0 && !isNews) return;
      this.update(browser, { ...update, owed });
      if (owed.length === 0) return;
      await this.upkeep.ringBy(Date.now() + RETRY_MS);
      await this.tell(browser);
    });
  }

  private async tell(browser: string): Promise<void> {
    const told = new Set<string>();
    try {
      await forEachOf(this.standing.owed, async (code) => {
        await unwrap(this.env.SESSIONS.getByName(code).lookAgain(browser));
        told.add(code);
      });
    } finally {
      if (told.size > 0)
        this.update(browser, { owed: this.standing.owed.filter((code) => !told.has(code)) });
    }
  }

  /** A browser that was never linked or ended leaves nothing here once its leases are over. */
  override alarm(): Promise<void> {
    return this.upkeep.ring(async () => {
      const stored = this.record.get();
      if (!stored) return null;
      await this.tell(stored.browser);
      const { person, parent, ended, leases } = this.standing;
      if (ended || (person && !parent)) return null;
      const until = Math.max(parent?.until ?? 0, ...leases.map((lease) => lease.until));
      if (until > Date.now()) return atStartOfDay(until);
      await this.ctx.storage.deleteAll();
      return null;
    });
  }
}
