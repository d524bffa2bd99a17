import { CLASS_DAYS, DAY_MS, FOLDER_DAYS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { PersonId } from "../game/holder";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { durableObject } from "../storage/calls";
import { browserAt, classAt, sessionAt } from "../storage/objects";
import { type Errand, Outbox, without } from "../storage/outbox";
import { SingleRecord } from "../storage/schema";
import type { Lease } from "./caller";
import { noteLeft } from "./release-1-secret";

interface BrowserRecord {
  /** Null until the browser makes or claims a device link. Till then it is `ownPerson`. */
  person: PersonId | null;
  /** The shared secret that this one was given in place of. Cleared once this one is used. */
  parent: { browser: string; until: number } | null;
  /** It has been signed out, or has pressed "Forget this browser". */
  ended: boolean;
  leases: Lease[];
  /** The codes of games and classes that have yet to be told to look again. */
  owed: string[];
  /** The classes that a pupil has signed in to here, the latest first, and until when they are remembered. */
  joined?: { codes: string[]; until: number };
}

/** Released data is stored under this name, so it cannot change. */
const STORAGE_KEY = "standing";

const CLASSES_KEPT = 6;

const UNKNOWN: BrowserRecord = { person: null, parent: null, ended: false, leases: [], owed: [] };

/**
 * One cookie, found by its hash: whose it is, or that it has been ended. Games take a lease on the
 * answer, so a guess asks nobody, and they are told when it changes. An object cannot read its own
 * name, so each method is given it as `browser`.
 */
class BrowserMethods {
  private readonly stored: SingleRecord<BrowserRecord & { browser: string }>;
  private readonly upkeep: Alarm;
  private readonly outbox: Outbox;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.stored = new SingleRecord(ctx.storage, STORAGE_KEY);
    this.upkeep = new Alarm(ctx);
    const name = (): string => this.stored.get()?.browser ?? "";
    const lookAgain: Errand<string> = {
      owed: () => this.record.owed,
      tell: (code) => {
        const isClass = this.record.leases.some((lease) => lease.code === code && lease.isClass);
        return (isClass ? classAt : sessionAt)(env, code).lookAgain(name());
      },
      heard: (codes) => this.update(name(), { owed: without(this.record.owed, codes) }),
    };
    this.outbox = new Outbox(this.upkeep, [lookAgain]);
  }

  private get record(): BrowserRecord {
    const record = this.stored.get() ?? UNKNOWN;
    return { ...record, leases: record.leases.filter(({ until }) => until > Date.now()) };
  }

  private update(browser: string, update: Partial<BrowserRecord>): void {
    this.stored.put({ ...this.record, ...update, browser });
  }

  /** Says whose browser this is, and notes the lease of the game that asks. */
  async look(
    browser: string,
    lease?: Lease,
  ): Promise<Pick<BrowserRecord, "person"> & { joined?: string[] }> {
    if (this.record.parent) await this.leaveParent(browser, this.record.parent.browser);
    const { ended, person, leases, joined } = this.record;
    if (ended) throw refusal("signedOut");
    if (lease && !leases.some(({ code, until }) => code === lease.code && until === lease.until)) {
      this.update(browser, {
        leases: [...leases.filter(({ code }) => code !== lease.code), lease],
      });
      await this.upkeep.ringBy(atStartOfDay(lease.until));
    }
    if (joined && joined.until - Date.now() < (CLASS_DAYS * DAY_MS) / 2)
      await this.noteClass(browser, joined.codes[0] ?? "");
    return { person, joined: joined?.codes };
  }

  /** So that the home page can lead a pupil to their class, even once the browser has cleared its own storage. */
  noteClass(browser: string, code: string): Promise<void> {
    const codes = [...new Set([code, ...(this.record.joined?.codes ?? [])])].slice(0, CLASSES_KEPT);
    const until = Date.now() + CLASS_DAYS * DAY_MS;
    this.update(browser, { joined: { codes, until } });
    // Earlier than any lease's alarm, so joining a game next does not cost another `setAlarm`.
    return this.upkeep.ringBy(atStartOfDay(Date.now()));
  }

  /** See `warmUp` in `http/caller.ts`. */
  warm(): void {}

  hasEnded(): boolean {
    return this.record.ended;
  }

  /** Makes this the secret of a browser that has been sharing `parent`. See `release-1-secret.ts`. */
  takeOverFrom(browser: string, parent: string, person: PersonId): Promise<void> {
    const until = Date.now() + FOLDER_DAYS * DAY_MS;
    this.update(browser, { person, parent: { browser: parent, until } });
    return this.upkeep.ringBy(atStartOfDay(until));
  }

  /** Signing out a shared secret also ends those that were given for it and are not yet on the list. */
  private async leaveParent(browser: string, shared: string): Promise<void> {
    const sharedHasEnded = await browserAt(this.env, shared).hasEnded();
    const { parent, person, ended } = this.record;
    if (!parent || !person) return;
    this.update(browser, { parent: null, ended: ended || sharedHasEnded });
    await noteLeft(this.env, shared, person);
  }

  /** Makes the change, if any, and has every game that holds a lease look again. */
  async change(
    browser: string,
    update: Partial<Pick<BrowserRecord, "person" | "ended">> = {},
  ): Promise<void> {
    const { leases, person } = this.record;
    const owed = leases.map(({ code }) => code);
    const isNews = update.ended || (update.person ?? person) !== person;
    if (owed.length === 0 && !isNews) return;
    this.update(browser, { ...update, owed });
    await this.outbox.send();
  }

  /** A browser that was never linked or ended leaves nothing here once its leases and classes are over. */
  alarm(): Promise<void> {
    return this.upkeep.ring(async () => {
      if (!this.stored.get()) return null;
      await this.outbox.deliver();
      const { person, parent, ended, leases, joined } = this.record;
      if (ended || (person && !parent)) return null;
      const until = Math.max(
        parent?.until ?? 0,
        joined?.until ?? 0,
        ...leases.map((lease) => lease.until),
      );
      if (until > Date.now()) return atStartOfDay(until);
      await this.ctx.storage.deleteAll();
      return null;
    });
  }
}

export class Browser extends durableObject(BrowserMethods) {}
