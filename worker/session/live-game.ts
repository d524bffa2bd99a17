import { DAY_MS, SESSION_DAYS } from "../common/limits";
import type { Command, View } from "../common/protocol";
import { refusal } from "../common/refusal";
import { openFolder } from "../folder/open-folder";
import { newsCount } from "../game/class-news";
import { assertMayOpen } from "../game/class-seats";
import { formatOf } from "../game/formats";
import { handle } from "../game/handle";
import { withLinkedSeats } from "../game/linking";
import { standingOf } from "../game/seats";
import { type Game, lastPlayedAt, type WordList, type World } from "../game/state";
import { viewFor } from "../game/view";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { failureOf, logError } from "../storage/faults";
import { unwrap } from "../storage/outcome";
import { Sockets } from "../storage/sockets";
import { random } from "../storage/tokens";
import { listAsItStands } from "../words/built-in-lists";
import { shortFrame } from "./frames";
import { Store } from "./store";
import { toVersion2 } from "./version-2";
import { Visitors } from "./visitors";

const RETELL_MS = 2_000;

function expiryOf(game: Game): number {
  return lastPlayedAt(game) + SESSION_DAYS * DAY_MS;
}

/** A game in memory, kept in step with its storage, its sockets and its alarm. */
export class LiveGame {
  readonly store: Store;
  readonly sockets: Sockets<View>;
  readonly visitors: Visitors;
  private readonly alarm: Alarm;
  private loaded: Game | undefined;
  /** The latest call that tells the class of news. */
  private telling: symbol | "done" | undefined;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.store = new Store(ctx.storage, [(sql) => toVersion2(sql, env)]);
    this.alarm = new Alarm(ctx);
    this.visitors = new Visitors(ctx.storage.sql, env, {
      game: () => this.game,
      link: (person, aliases) =>
        this.change(withLinkedSeats(this.game, person, aliases, this.world())),
    });
    this.sockets = new Sockets(ctx, {
      viewFor: (browser) => this.viewOnSocket(browser),
      shorten: shortFrame,
      standingOf: (browser) => standingOf(this.game, this.visitors.lastKnown(browser)),
    });
  }

  /** Even one that is past its time. */
  get stored(): Game | undefined {
    return this.loaded ?? this.store.load();
  }

  get game(): Game {
    const game = this.stored;
    if (!game) throw refusal("noSuchSession");
    this.alarm.restore(() => (this.hasNews(game) ? Date.now() : atStartOfDay(expiryOf(game))));
    // It is gone on time, however late its alarm is.
    if (!this.loaded && expiryOf(game) <= Date.now()) throw refusal("noSuchSession");
    this.loaded = game;
    return game;
  }

  private list(): WordList {
    const { list, keepsWords, language } = this.game.settings;
    return keepsWords || list === "own"
      ? { entries: this.store.words(), language }
      : listAsItStands(list, language, this.env);
  }

  world(browser: string = ""): World {
    return {
      now: Date.now(),
      browser,
      random,
      list: () => this.list(),
      finalRounds: () => this.store.finalRounds(),
    };
  }

  /** The game, if this holder may open it. */
  openTo(holder: string): Game {
    assertMayOpen(this.game, holder);
    return this.game;
  }

  viewFor(holder: string, browser?: string): View {
    return viewFor(this.openTo(holder), holder, this.world(browser));
  }

  private viewOnSocket(browser: string): View | undefined {
    const holder = this.visitors.leased(browser);
    if (holder !== undefined) return this.viewFor(holder, browser);
    this.visitors.acting(browser).then(
      () => this.sockets.updateFor(browser),
      (error: unknown) => this.sockets.drop(browser, failureOf(error)),
    );
    return undefined;
  }

  private hasNews(game: Game): boolean {
    return game.settings.class !== null && newsCount(game) > this.store.newsCollected;
  }

  /** Memory follows the disk, so a write that fails leaves the game as it was. */
  private commit(before: Game | undefined, next: Game): void {
    const firstNews =
      before &&
      newsCount(next) > newsCount(before) &&
      next.settings.class &&
      (!this.hasNews(before) || next.progress.ended);
    // In case the call fails. It is set in the same turn as the write, so that both are kept or neither.
    if (firstNews) this.alarm.ringIn(RETELL_MS);
    this.loaded = this.store.write(before, next);
    if (!firstNews) return;
    this.ctx.waitUntil(this.tellClass(next).catch(logError));
  }

  private async tellClass({ settings: { code, class: tie }, progress }: Game): Promise<void> {
    const call = Symbol();
    this.telling = call;
    if (tie) await unwrap(this.env.CLASSES.getByName(tie.code).noteNews(code, progress.ended));
    if (this.telling === call) this.telling = "done";
  }

  async begin(game: Game): Promise<void> {
    this.commit(undefined, game);
    await this.alarm.ringBy(atStartOfDay(Date.now() + SESSION_DAYS * DAY_MS));
  }

  /** For a change that is no command. */
  change(next: Game, before: Game = this.game): void {
    if (next === before) return;
    this.commit(before, next);
    this.sockets.updateSoon();
  }

  /** The platform holds back every answer and frame until the write before it is on disk. */
  run(holder: string, command: Command, browser?: string, answer?: (view: View) => void): View {
    const game = this.openTo(holder);
    const { next, view } = handle(game, holder, command, this.world(browser));
    this.commit(game, next);
    answer?.(view);
    const forAll = next.progress !== game.progress || command.type === "remove";
    if (forAll || formatOf(game).sendsEveryGuess) this.sockets.updateNow();
    else this.sockets.updateSoon();
    return view;
  }

  async erase({ settings, seats }: Game): Promise<void> {
    // Not in `blockConcurrencyWhile`, where a failure would reset the object before it could set its alarm.
    await this.ctx.storage.deleteAll();
    this.loaded = undefined;
    this.sockets.updateNow();
    for (const { host, holder } of seats.values()) {
      if (host) await (await openFolder(this.env, holder)).forgetSession(settings.code);
    }
  }

  /** Tells the class that there is news to collect, and erases a game whose time is up. */
  ring(): Promise<void> {
    return this.alarm.ring(async () => {
      const game = this.stored;
      if (!game) return null;
      const { code, class: tie } = game.settings;

      if (expiryOf(game) > Date.now()) {
        if (this.telling !== "done" && this.hasNews(game)) await this.tellClass(game);
        return atStartOfDay(expiryOf(game));
      }
      if (tie) {
        // A word that was open when the bell went still counts.
        this.loaded = undefined;
        this.store.write(game, formatOf(game).moveOn?.(game, this.world()) ?? game);
        await unwrap(this.env.CLASSES.getByName(tie.code).keepMarksOf(code));
      }
      await this.erase(game);
      return null;
    });
  }
}
