import { DAY_MS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { FORMATS } from "../game/formats/index";
import { type Holder, NOBODY } from "../game/holder";
import type { Game } from "../game/state";
import { unlessRefused } from "../storage/calls";
import { classAt } from "../storage/objects";
import { Rows } from "../storage/rows";
import { type Caller, identifyPlayer } from "./caller";

export const LEASES_TABLE = `
  CREATE TABLE leases (
    browser TEXT PRIMARY KEY, holder TEXT NOT NULL, until INTEGER NOT NULL, revision INTEGER NOT NULL
  ) WITHOUT ROWID;`;

const LEASE_MS = 2 * DAY_MS;

/** In a class's game a lease also ends when the class's record goes on to a new `revision`. */
type LeaseRow = { browser: string; holder: Holder; until: number; revision: number };

interface Session {
  game(): Game;
  /** Gives the caller the seats of their aliases. */
  uniteSeats(caller: Caller): void;
  noteHolder(browser: string, holder: Holder): void;
}

function revisionOf({ progress }: Game): number {
  return progress.classList?.revision ?? 0;
}

/**
 * A game's memory of whose seat each browser acts from. A browser is looked up when it first acts, and
 * the answer is kept on a lease. The browser's own object ends that early if the answer changes.
 */
export class Leases {
  private readonly known = new Map<string, LeaseRow | "signed out" | undefined>();
  private readonly asking = new Map<string, Promise<Holder>>();
  /** A lookup that was under way when a lease ended may have a stale answer. */
  private endedCount = 0;
  private readonly rows: Rows<LeaseRow>;

  constructor(
    sql: SqlStorage,
    private readonly env: Env,
    private readonly session: Session,
  ) {
    this.rows = new Rows(sql, "leases");
  }

  private leaseOf(browser: string): LeaseRow | "signed out" | undefined {
    if (browser && !this.known.has(browser)) this.known.set(browser, this.rows.find({ browser }));
    return this.known.get(browser);
  }

  /** Undefined if the browser has no lease that lasts so long, and must be looked up. */
  holderOf(browser: string, forAtLeast: number = 0): Holder | undefined {
    const revision = revisionOf(this.session.game());
    if (!browser) return NOBODY;
    const lease = this.leaseOf(browser);
    if (lease === "signed out") throw refusal("signedOut");
    const holds = lease?.revision === revision && lease.until > Date.now() + forAtLeast;
    return holds ? lease.holder : undefined;
  }

  /** Whose socket this is, even while its lease awaits renewal. Never use it to decide what a browser may do or see. */
  lastKnown(browser: string): Holder {
    const lease = this.leaseOf(browser);
    return typeof lease === "object" ? lease.holder : NOBODY;
  }

  /** Takes no lease, so that a read writes nothing. */
  async forReading(browser: string): Promise<Holder> {
    return this.holderOf(browser) ?? this.lookUp(browser);
  }

  /** A socket's lease should outlast its lesson. */
  async forSocket(browser: string): Promise<Holder> {
    return this.holderOf(browser, LEASE_MS / 2) ?? this.take(browser);
  }

  /** Takes a new lease. Commands that wait on one lookup go on in the order that they came. */
  take(browser: string): Promise<Holder> {
    const asked =
      this.asking.get(browser) ??
      this.lookUpAndKeep(browser).finally(() => this.asking.delete(browser));
    this.asking.set(browser, asked);
    return asked;
  }

  end(browser: string): void {
    this.endedCount += 1;
    this.known.delete(browser);
    this.rows.delete({ browser });
  }

  private async lookUpAndKeep(browser: string): Promise<Holder> {
    for (;;) {
      const [ended, revision] = [this.endedCount, revisionOf(this.session.game())];
      const until = Date.now() + LEASE_MS;
      const holder = await this.lookUp(browser, until);
      if (ended !== this.endedCount || revision !== revisionOf(this.session.game())) continue;
      const lease = { browser, holder, until, revision };
      this.rows.put(lease);
      this.known.set(browser, lease);
      this.session.noteHolder(browser, holder);
      return holder;
    }
  }

  /** With `until`, the browser's object notes the lease. */
  private async lookUp(browser: string, until?: number): Promise<Holder> {
    const { code, format, class: tie } = this.session.game().settings;
    const game = until && !tie && !FORMATS[format].isPrivate ? { code, format } : undefined;
    const lease = until ? { code, until } : undefined;
    const caller = await unlessRefused(
      identifyPlayer(this.env, { browser, game }, lease),
      "signedOut",
    );
    if (!caller) {
      this.known.set(browser, "signed out");
      this.session.noteHolder(browser, NOBODY);
      throw refusal("signedOut");
    }
    if (tie) return (await classAt(this.env, tie.code).holderOf(caller)) ?? caller.person;
    this.session.uniteSeats(caller);
    return caller.person;
  }
}
