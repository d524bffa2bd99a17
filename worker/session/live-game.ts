import { CLASS_DAYS, DAY_MS, SESSION_DAYS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { Command, View } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { newsCount, wordsSetIn } from "../game/class-news";
import { withDevice } from "../game/class-seats";
import { dailyResultOf } from "../game/daily";
import { formatOf } from "../game/formats/index";
import { handle } from "../game/handle";
import { type Holder, isPerson } from "../game/holder";
import { withLinkedSeat } from "../game/linking";
import { socketPriority } from "../game/seats";
import { type Game, lastPlayedAt, type WordList, type World, withProgress } from "../game/state";
import { assertMayOpen, viewFor } from "../game/view";
import { Leases } from "../identity/leases";
import { folderNow } from "../identity/person";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { failureOf, logError } from "../storage/faults";
import { classAt, type RemoteFolder } from "../storage/objects";
import { type Errand, Outbox } from "../storage/outbox";
import { Sockets } from "../storage/sockets";
import { random } from "../storage/tokens";
import { listAsItStands } from "../words/built-in-lists";
import { sentenceFor } from "../words/sentences";
import { shortFrame } from "./frames";
import { Presence } from "./presence";
import { Store } from "./store";
import { type Server, toVersion2 } from "./version-2";
import { toVersion3 } from "./version-3";
import { toVersion4 } from "./version-4";

/** The socket that a command came on, and the id of its frame. */
interface Sender {
  socket: WebSocket;
  id?: string;
}

/** Homework that is set far ahead lasts until well after its dates. */
function expiryOf(game: Game): number {
  const { due, opens } = game.settings.class ?? {};
  const ends = [due, opens?.date].flatMap((date) => (date ? Date.parse(date) + DAY_MS : []));
  return Math.max(lastPlayedAt(game), ...ends) + SESSION_DAYS * DAY_MS;
}

/** A due date may be further off than an alarm can be set. */
function nextCheckOf(game: Game): number {
  return atStartOfDay(Math.min(expiryOf(game), Date.now() + CLASS_DAYS * DAY_MS));
}

/** A game in memory, kept in step with its storage, its sockets and its alarm. */
export class LiveGame {
  readonly store: Store;
  readonly sockets: Sockets<View>;
  readonly leases: Leases;
  readonly presence: Presence;
  private readonly alarm: Alarm;
  private loaded: Game | undefined;
  private readonly outbox: Outbox;
  /** Counts announcements of news. One is owed on waking, as the last may not have been heard. */
  private readonly announcements = { made: 1, heard: 0 };

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    const server: Server = {
      folders: env.FOLDERS,
      builtInList: (list: string, language: Language) => listAsItStands(list, language, env),
    };
    this.store = new Store(ctx.storage, [(sql) => toVersion2(sql, server), toVersion3, toVersion4]);
    this.alarm = new Alarm(ctx);
    const { announcements } = this;
    const announce: Errand<number> = {
      owed: () => {
        const { stored } = this;
        const isOwed = stored && announcements.heard < announcements.made && this.hasNews(stored);
        return isOwed ? [announcements.made] : [];
      },
      tell: () => this.tellNews(),
      heard: (numbers) =>
        Object.assign(announcements, { heard: Math.max(announcements.heard, ...numbers) }),
    };
    this.outbox = new Outbox(this.alarm, [announce]);
    this.leases = new Leases(ctx.storage.sql, env, {
      game: () => this.game,
      uniteSeats: ({ person, aliases }) =>
        this.changeSeats(
          aliases.reduce((game, alias) => withLinkedSeat(game, alias, person), this.game),
        ),
      noteHolder: (browser, holder) => this.changeSeats(withDevice(this.game, browser, holder)),
    });
    this.presence = new Presence({
      game: () => this.game,
      listeners: () =>
        this.sockets.listeners().map(([browser, until]) => [this.leases.lastKnown(browser), until]),
      change: (next) => this.changeSeats(next),
    });
    this.sockets = new Sockets(ctx, {
      viewFor: (browser) => this.viewOnSocket(browser),
      shorten: shortFrame,
      priorityOf: (browser) => socketPriority(this.game, this.leases.lastKnown(browser)),
    });
  }

  /** The stored game, even if it has expired and waits to be erased. */
  get stored(): Game | undefined {
    return this.loaded ?? this.store.load();
  }

  get game(): Game {
    const game = this.stored;
    if (!game) throw refusal("noSuchSession");
    this.alarm.restore(() => (this.hasNews(game) ? Date.now() : nextCheckOf(game)));
    // An expired game opens for nobody, however late the alarm that erases it.
    if (!this.loaded && expiryOf(game) <= Date.now()) throw refusal("noSuchSession");
    this.loaded = game;
    return game;
  }

  list({ settings }: Game = this.game): WordList {
    const { list, keepsWords, language } = settings;
    return keepsWords
      ? { entries: this.store.words(), language }
      : listAsItStands(list, language, this.env);
  }

  world(browser: string = ""): World {
    return {
      now: Date.now(),
      browser,
      random,
      sentenceFor,
      list: () => this.list(),
      finalRounds: (skipped, upTo) => this.store.finalRounds(skipped, upTo),
    };
  }

  /** Closes any open word, as when the players have gone on to another game. */
  movedOn(game: Game): Game {
    return formatOf(game).moveOn?.(game, this.world()) ?? game;
  }

  /** The game, if this holder may open it. */
  openTo(holder: Holder): Game {
    assertMayOpen(this.game, holder, Date.now());
    return this.game;
  }

  viewFor(holder: Holder, browser?: string): View {
    return viewFor(this.openTo(holder), holder, this.world(browser));
  }

  /** Undefined while the browser is being looked up. Its sockets are updated after that. */
  private viewOnSocket(browser: string): View | undefined {
    const holder = this.leases.holderOf(browser);
    if (holder !== undefined) return this.viewFor(holder, browser);
    this.leases.take(browser).then(
      () => this.sockets.updateFor(browser),
      (error: unknown) => this.sockets.drop(browser, failureOf(error)),
    );
    return undefined;
  }

  /** Whether it has news for its class or, if it is a day's word, for its player's folder. */
  private hasNews(game: Game): boolean {
    if (dailyResultOf(game)) return true;
    return game.settings.class !== null && newsCount(game) !== this.store.newsCollected;
  }

  /** Writes before updating memory, so a failed write leaves the game as it was. */
  private commit(before: Game | undefined, next: Game): void {
    const mustAnnounce =
      before &&
      (next.settings.class || next.settings.date) &&
      newsCount(next) !== newsCount(before) &&
      (!this.hasNews(before) || next.progress.ended);
    this.loaded = this.store.write(before, next);
    if (!mustAnnounce) return;
    this.announcements.made += 1;
    this.ctx.waitUntil(this.outbox.send().catch(logError));
  }

  private async tellNews(): Promise<void> {
    const game = this.stored;
    if (!game) return;
    const { code, class: tie } = game.settings;
    await (tie
      ? classAt(this.env, tie.code).noteNews(code, game.progress.ended)
      : this.tellFolder(game));
  }

  private async tellFolder(game: Game): Promise<void> {
    const result = dailyResultOf(game);
    if (result)
      for (const folder of await this.hostsFolders(game)) await folder.noteDailyGame(result);
  }

  private hostsFolders({ seats, settings }: Game): Promise<RemoteFolder[]> {
    const hosts = [...seats.values()].flatMap(({ host, holder }) =>
      host && isPerson(holder) ? holder : [],
    );
    const madeBy = settings.class?.madeBy;
    return Promise.all((madeBy ? [madeBy] : hosts).map((host) => folderNow(this.env, host)));
  }

  async begin(game: Game): Promise<void> {
    this.commit(undefined, game);
    await this.alarm.ringBy(nextCheckOf(game));
  }

  /** Stores and announces a change that no command made, such as one from the class. */
  change(next: Game, before: Game = this.game): void {
    if (next === before) return;
    this.commit(before, next);
    this.sockets.updateSoon();
  }

  /** A player may have gone with the change, and the rest need not wait for them. */
  private changeSeats(next: Game): void {
    if (next !== this.game) this.change(formatOf(next).settle?.(next, this.world()) ?? next);
  }

  /** The platform holds back every answer and frame until the write before it is on disk. */
  run(holder: Holder, command: Command, browser?: string, from?: Sender): View {
    this.presence.noteCommand(holder);
    const game = this.openTo(holder);
    const { next, view, hasAdvanced } = handle(game, holder, command, this.world(browser));
    this.commit(game, next);
    // The platform answers pings without waking the object, so a page that is back must be looked for.
    if (command.type === "play" || command.type === "deal") this.presence.look();
    if (from) this.sockets.answer(from.socket, from.id, view);
    const forAll = next.progress !== game.progress || command.type === "remove";
    if (forAll || formatOf(game).sendsEveryGuess)
      this.sockets.updateNow(hasAdvanced ? undefined : from?.socket);
    else this.sockets.updateSoon();
    return view;
  }

  /** A refusal is thrown at once, and not through the promise, so that a socket's answers stay in order. */
  command(holder: Holder, command: Command, browser: string, from?: Sender): Promise<View> {
    const { settings, progress } = this.game;
    const view = this.run(holder, command, browser, from);
    const hasDealt = command.type === "deal" && this.game.progress.dealt > progress.dealt;
    if (!hasDealt || !settings.class) return Promise.resolve(view);
    // A new deal makes a class's race its live one. If the class cannot be told, the next deal tells it.
    const telling = classAt(this.env, settings.class.code).noteDeal(settings.code);
    return telling.catch(logError).then(() => view);
  }

  /** A day's word that is deleted part way counts as not won, so a second go at it cannot save a streak. */
  async delete(game: Game): Promise<void> {
    const { code, class: tie, date } = game.settings;
    if (tie) await classAt(this.env, tie.code).dropMarksOf(code);
    if (date) await this.tellFolder(formatOf(game).end(game, this.world()));
    await this.erase(game);
  }

  async erase(game: Game): Promise<void> {
    // Not in `blockConcurrencyWhile`, where a failure would reset the object before it could set its alarm.
    await this.ctx.storage.deleteAll();
    this.loaded = undefined;
    this.sockets.updateNow();
    for (const folder of await this.hostsFolders(game))
      await folder.forgetSession(game.settings.code);
  }

  /** The alarm. Announces news that may not have been heard, and erases a game whose time is up. */
  ring(): Promise<void> {
    return this.alarm.ring(async () => {
      const game = this.stored;
      if (!game) return null;
      const { code, class: tie } = game.settings;

      if (expiryOf(game) > Date.now()) {
        await this.outbox.deliver();
        return nextCheckOf(game);
      }
      if (tie) {
        // A word that was left open still counts in the marks.
        this.loaded = undefined;
        this.store.write(game, this.movedOn(game));
        const words = wordsSetIn(withProgress(game, { ended: true }), this.list(game));
        await classAt(this.env, tie.code).keepMarksOf(code, words);
      }
      await this.erase(game);
      return null;
    });
  }
}
