import { DAY_MS } from "../common/limits";
import { Refusal, refusal } from "../common/refusal";
import { identifyPlayer } from "../folder/open-folder";
import { pupilHolder } from "../game/class-seats";
import type { Game } from "../game/state";
import { unwrap } from "../storage/outcome";

export const VISITORS_TABLE = `
  CREATE TABLE visitors (
    browser TEXT PRIMARY KEY, holder TEXT NOT NULL, until INTEGER NOT NULL, revision INTEGER NOT NULL
  ) WITHOUT ROWID;`;

const LEASE_MS = 2 * DAY_MS;

/** Whose seat a browser acts from, as of one revision of the game's class. */
type Visitor = { holder: string; until: number; revision: number };

interface Host {
  game(): Game;
  /** Gives the person their aliases' seats. */
  link(person: string, aliases: string[]): void;
}

function revisionOf({ progress }: Game): number {
  return progress.classList?.revision ?? 0;
}

/**
 * Who is behind each browser. A browser that acts is looked up once, and remembered on a lease, which
 * its own object ends early if it is linked, signed out or signed in as another pupil.
 */
export class Visitors {
  private readonly known = new Map<string, Visitor | "signed out" | undefined>();
  private readonly asking = new Map<string, Promise<string>>();
  /** An answer that was on its way when a lease ended may be stale. */
  private leasesEnded = 0;

  constructor(
    private readonly sql: SqlStorage,
    private readonly env: Env,
    private readonly session: Host,
  ) {}

  /** Undefined if it must be looked up. A request with no cookie is nobody's. */
  leased(browser: string, forAtLeast: number = 0): string | undefined {
    const revision = revisionOf(this.session.game());
    if (!browser) return "";
    if (!this.known.has(browser)) {
      const query = "SELECT holder, until, revision FROM visitors WHERE browser = ?";
      this.known.set(browser, this.sql.exec<Visitor>(query, browser).toArray()[0]);
    }
    const visitor = this.known.get(browser);
    if (visitor === "signed out") throw refusal("signedOut");
    const holds = visitor?.revision === revision && visitor.until > Date.now() + forAtLeast;
    return holds ? visitor.holder : undefined;
  }

  /** Good enough to rank sockets by. */
  lastKnown(browser: string): string {
    return this.known.get(browser) === "signed out" ? "" : (this.leased(browser) ?? "");
  }

  /** For a read, which writes nothing. */
  async reading(browser: string): Promise<string> {
    return this.leased(browser) ?? this.lookUp(browser);
  }

  /** Commands that wait on one lookup go on in the order that they came. */
  acting(browser: string): Promise<string> {
    const asked =
      this.asking.get(browser) ?? this.lease(browser).finally(() => this.asking.delete(browser));
    this.asking.set(browser, asked);
    return asked;
  }

  /** A socket's lease should outlast its lesson. */
  async connecting(browser: string): Promise<string> {
    return this.leased(browser, LEASE_MS / 2) ?? this.acting(browser);
  }

  endLease(browser: string): void {
    this.leasesEnded += 1;
    this.known.delete(browser);
    this.sql.exec("DELETE FROM visitors WHERE browser = ?", browser);
  }

  private async lease(browser: string): Promise<string> {
    for (;;) {
      const [ended, revision] = [this.leasesEnded, revisionOf(this.session.game())];
      const until = Date.now() + LEASE_MS;
      const holder = await this.lookUp(browser, until);
      if (ended !== this.leasesEnded || revision !== revisionOf(this.session.game())) continue;
      this.sql.exec(
        "INSERT OR REPLACE INTO visitors VALUES (?, ?, ?, ?)",
        browser,
        holder,
        until,
        revision,
      );
      this.known.set(browser, { holder, until, revision });
      return holder;
    }
  }

  private async lookUp(browser: string, until?: number): Promise<string> {
    const { code, format, class: tie } = this.session.game().settings;
    const game = until && !tie ? { code, format } : undefined;
    const lease = until ? { code, until } : undefined;
    const { person, aliases } = await identifyPlayer(this.env, { browser, game }, lease).catch(
      (error: unknown) => {
        if (error instanceof Refusal && error.failure.key === "signedOut")
          this.known.set(browser, "signed out");
        throw error;
      },
    );
    this.session.link(person, aliases);
    if (!tie || this.session.game().seats.get(person)?.host) return person;
    const pupil = await unwrap(this.env.CLASSES.getByName(tie.code).pupilOn(browser));
    return pupil ? pupilHolder(pupil) : person;
  }
}
