import type { Entry } from "#common/lists/entry";
import type { SetWords } from "#common/protocol/class-views";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type {
  Command,
  DetailedResult,
  GameSummary,
  Report,
  Result,
  View,
} from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { fitsInBytes } from "#common/text/text";
import { type GameNews, newsCount, newsOf, withClassList, wordsSetIn } from "../game/class-news";
import { pupilIn, seatOn } from "../game/class-seats";
import { type DailyGame, dailyResultOf } from "../game/daily";
import { formatOf } from "../game/formats/index";
import { type Holder, isTeacher } from "../game/holder";
import { type Block, renderBlock } from "../game/result-file";
import { reportFor, resultsFor, roundsToSave } from "../game/results";
import { assertAdmitted, assertHost, seatOf } from "../game/seats";
import {
  type Company,
  companyOf,
  ofMissedWords,
  playedAgain,
  type Sequel,
  testOn,
} from "../game/sequel";
import { type Opening, openerOf, openGame } from "../game/setup";
import { type ClassList, type Game, type Terms, withProgress } from "../game/state";
import { type Preview, previewOf, summaryFor } from "../game/view";
import type { Caller } from "../identity/caller";
import {
  durableObject,
  type Encoded,
  encoded,
  type Streamed,
  unlessRefused,
} from "../storage/calls";
import { isUpdating } from "../storage/faults";
import { classAt } from "../storage/objects";
import { close, isOpen, POLICY_VIOLATION } from "../storage/sockets";
import { chooseList } from "../words/built-in-lists";
import { sentenceFor } from "../words/sentences";
import { commandIn, readFrame } from "./frames";
import { LiveGame } from "./live-game";
import { resultsStream } from "./results-stream";

/** For a link's page: what anyone may be told, and this browser's view if it may have one. */
export interface Opened {
  preview: Preview;
  view?: View;
}

/** One session: what the routes, its class and its sockets may ask of it. */
class SessionMethods {
  private readonly live: LiveGame;
  private batch: Promise<void> | undefined;

  constructor(
    ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.live = new LiveGame(ctx, env);
  }

  /** Frames that arrive together go on together, in order, and so share one commit to disk. */
  private nextBatch(): Promise<void> {
    this.batch ??= scheduler.wait(0).then(() => {
      this.batch = undefined;
    });
    return this.batch;
  }

  private async read<Value>(
    browser: string,
    work: (game: Game, holder: Holder) => Value | Promise<Value>,
  ): Promise<Value> {
    const holder = await this.live.leases.forReading(browser);
    return work(this.live.openTo(holder), holder);
  }

  private asHost<Value>(
    browser: string,
    work: (game: Game) => Value | Promise<Value>,
  ): Promise<Value> {
    return this.read(browser, (game, holder) => {
      assertHost(seatOf(game, holder));
      return work(game);
    });
  }

  /** See `warmUp` in `http/caller.ts`. */
  warm(): void {}

  /** Null if the code is taken. A practice, or a game that is played alone, has its first word begun. */
  async create(code: string, opening: Opening): Promise<View | null> {
    const { live } = this;
    const opener = openerOf(opening);
    if (live.store.exists) {
      const isSameClass = opening.class?.code === live.game.settings.class?.code;
      const isResent = opening.code === code && isSameClass && seatOf(live.game, opener).host;
      return isResent ? live.viewFor(opener) : null;
    }
    const chosen = chooseList(opening.options, this.env, opening.entries);
    const begun = live.begin(openGame(code, opening, chosen, live.world()));
    const beginsAtOnce = !opening.host || formatOf(live.game).isPrivate;
    const view = beginsAtOnce ? live.run(opener, { type: "play" }) : live.viewFor(opener);
    await begun;
    return { ...view, doubts: chosen.doubts };
  }

  view(browser: string): Promise<View> {
    return this.read(browser, (_, holder) => this.live.viewFor(holder, browser));
  }

  async command(browser: string, command: Command): Promise<View> {
    const { leases } = this.live;
    const holder = leases.holderOf(browser) ?? (await leases.take(browser));
    return this.live.command(holder, command, browser);
  }

  /** A reader of the rounds that this holder may see. A refusal is thrown here, as it cannot be once a stream has begun. */
  private roundsFor(game: Game, holder: Holder): (after: number, upTo: number) => DetailedResult[] {
    assertAdmitted(seatOf(game, holder));
    return (after, upTo) => resultsFor(game, holder, this.live.store.finalRounds(after, upTo));
  }

  results(browser: string): Promise<Streamed<{ rounds: Result[] }>> {
    return this.read(browser, (game, holder) => {
      const detailed = this.roundsFor(game, holder);
      const plain = (after: number, upTo: number): Result[] =>
        detailed(after, upTo).map(({ player, place, misses, typed, looked, ...result }) => result);
      return { json: resultsStream({ after: 0, upTo: game.finishedCount }, plain) };
    });
  }

  /** For a page that stays open, and asks next for those after `upTo`. */
  resultsAfter(
    browser: string,
    after: number,
  ): Promise<Streamed<{ rounds: DetailedResult[]; upTo: number }>> {
    return this.read(browser, (game, holder) => {
      const upTo = game.finishedCount;
      return { json: resultsStream({ after, upTo }, this.roundsFor(game, holder), { upTo }) };
    });
  }

  report(browser: string): Promise<Encoded<Report>> {
    return this.asHost(browser, (game) => encoded(reportFor(game, this.live.store.finalRounds())));
  }

  /** What a new session needs to go over this one's missed words. */
  missedWordsGame(browser: string): Promise<Sequel> {
    return this.asHost(browser, (game) => ofMissedWords(game, this.live.world()));
  }

  /** The sequel for "Play again", with the game that the players have gone on to if there is one. */
  replay(browser: string): Promise<{ sequel: Sequel; next: string | null; listIn?: string }> {
    return this.asHost(browser, (game) => {
      const [{ next }, { listIn }] = [game.progress, game.settings];
      return { sequel: playedAgain(game, this.live.world()), next, listIn };
    });
  }

  company(browser: string): Promise<Company> {
    return this.asHost(browser, companyOf);
  }

  async open(browser: string): Promise<Opened> {
    const view = await unlessRefused(this.view(browser));
    return { preview: previewOf(this.live.game, this.live.world()), view };
  }

  /** Whether this browser has a seat or is a pupil, or it or its address has the game open. */
  async knows(browser: string, address: string): Promise<boolean> {
    const { game, sockets, leases } = this.live;
    if (sockets.reaches(browser, address)) return true;
    const holder = await leases.forReading(browser);
    return game.seats.has(holder) || isTeacher(holder) || pupilIn(game, holder) !== undefined;
  }

  /** Rendered here, since text crosses to the folder far faster than thousands of objects. */
  blockToSave(browser: string, skipped: number, filename: string): Promise<Block> {
    return this.read(browser, (game, holder) => {
      const rounds = roundsToSave(game, holder, skipped, this.live.world());
      const block = renderBlock(filename, rounds, game.finishedCount);
      if (fitsInBytes(block.text, LIMITS.fileBytes)) return block;
      throw refusal("fileFull", { saves: LIMITS.fileSaves, bytes: LIMITS.fileBytes });
    });
  }

  delete(browser: string): Promise<void> {
    return this.asHost(browser, (game) => this.live.delete(game));
  }

  /** Null for someone who has no seat here and, in a class's game, for all but its teachers. */
  async summary(caller: Caller): Promise<GameSummary | null> {
    const { person, aliases, browser } = caller;
    const tie = this.live.game.settings.class;
    const inClass = tie && !tie.practiceOf && (await classAt(this.env, tie.code).holderOf(caller));
    const [game, world] = [this.live.game, this.live.world(browser)];
    if (tie)
      return inClass && isTeacher(inClass) ? summaryFor(game, seatOf(game, inClass), world) : null;
    const seats = [person, ...aliases].flatMap((holder) => game.seats.get(holder) ?? []);
    const seat = seats.find(({ host }) => host) ?? seats[0];
    if (formatOf(game).isPrivate) return null;
    const summary = summaryFor(game, seat ?? seatOf(game, person), world);
    // A friend who has opened the link has no seat until their first guess.
    return seat || summary.setWord?.kind === "waits" ? summary : null;
  }

  wordsSet(): Entry[] {
    return wordsSetIn(this.live.game, this.live.list());
  }

  /**
   * The words with their sentences. An expired game's `entries` come from its class. This is not left
   * to the Worker, as a first reading of the built-in sentences would use up its 10 ms of CPU.
   */
  wordsToSay(language: Language, entries: Entry[] = this.wordsSet()): SetWords["entries"] {
    return entries.map((entry) => ({
      ...entry,
      sentence: entry.clue ?? sentenceFor(entry, language),
    }));
  }

  testOfWords(): Sequel {
    return testOn(this.live.game, this.live.world());
  }

  dailyResult(): DailyGame | undefined {
    const game = this.live.stored;
    return game && dailyResultOf(game);
  }

  /** The browser has been linked, signed out, or signed in to a class. */
  async lookAgain(browser: string): Promise<void> {
    const { stored: game, leases, sockets } = this.live;
    if (!game) return;
    leases.end(browser);
    sockets.updateFor(browser);
    // A race may be waiting for the pupil who had this device, so it finds out now.
    if (seatOn(game, browser))
      await unlessRefused(leases.take(browser), "signedOut", "noSuchSession");
  }

  leadTo(next: string): void {
    const game = withProgress(this.live.game, { next });
    this.live.change(this.live.movedOn(game));
  }

  /** Closes the open word of a race that another has replaced as its class's live one, unless its host has used it since. */
  closeWord(replacedAt: number): void {
    const game = this.live.stored;
    if (!game || [...game.seats.values()].some(({ host, actedAt }) => host && actedAt > replacedAt))
      return;
    this.live.change(this.live.movedOn(game), game);
  }

  followClass(list: ClassList, terms: Terms): void {
    const game = this.live.stored;
    if (game) this.live.change(withClassList(game, list, terms, this.live.world()), game);
  }

  /** The rounds after those that the class has. `collect` marks them as taken, so the next news is announced. */
  news(after: number, collect: boolean): Encoded<GameNews | null> {
    const { stored: game, store } = this.live;
    if (game && collect) store.newsCollected = newsCount(game);
    return encoded(game ? newsOf(game, store.finalRounds(after), this.live.list(game)) : null);
  }

  async deleteWithClass(): Promise<void> {
    const game = this.live.stored;
    if (game) await this.live.erase(game);
  }

  alarm(): Promise<void> {
    return this.live.ring();
  }

  fetch(request: Request): Promise<Response> {
    const { live } = this;
    return live.sockets.upgrade(request, async (browser) => {
      const holder = await live.leases.forSocket(browser);
      assertAdmitted(seatOf(live.openTo(holder), holder));
      live.presence.noteSocket(holder);
    });
  }

  async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    if (!isOpen(socket)) return;
    const { live } = this;
    const { sockets, leases } = live;
    // Before any wait, since a socket that has closed can no longer be asked.
    const browser = sockets.browserOf(socket);
    const flooding = !this.env.NO_RATE_LIMIT && !sockets.allows(socket);
    let id: string | undefined;
    try {
      // With a single board only one player is moving, so there is no batch to wait for.
      const game = live.stored;
      if (game && !formatOf(game).sendsEveryGuess) await this.nextBatch();
      const frame = readFrame(message);
      if (typeof frame.id === "string") id = frame.id;
      if (flooding) throw refusal("tooManyFrames");
      const command = commandIn(frame, browser);
      const holder = leases.holderOf(browser) ?? (await leases.take(browser));
      await live.command(holder, command, browser, { socket, id });
    } catch (error) {
      // Left unanswered, the command is sent again.
      if (isUpdating(error)) sockets.drop(browser, error.failure);
      else sockets.refuse(socket, id, error);
    }
    if (flooding) close(socket, POLICY_VIOLATION);
  }

  webSocketClose(socket: WebSocket): void {
    const { stored, sockets, leases, presence } = this.live;
    const browser = sockets.browserOf(socket);
    close(socket, 1000);
    if (stored && formatOf(stored).waitsForPages) presence.noteSocket(leases.lastKnown(browser));
  }
}

export class Session extends durableObject(SessionMethods) {}
