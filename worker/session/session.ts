import { DurableObject } from "cloudflare:workers";
import { DAY_MS, LIMITS, SESSION_DAYS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { Command, Options, Report, Result, View } from "../common/protocol";
import { refusal } from "../common/refusal";
import { fitsInBytes } from "../common/text";
import { folderOf } from "../folder/open-folder";
import { formatOf } from "../game/formats";
import { handle } from "../game/handle";
import { classReport, missedEntries } from "../game/report";
import { type Block, renderBlock } from "../game/result-file";
import { resultsFor, roundsToSave } from "../game/results";
import { assertAdmitted, assertHost, seatOf, shareSeat, standingOf } from "../game/seats";
import { openGame } from "../game/setup";
import { type Game, lastPlayedAt, type WordList, type World } from "../game/state";
import { viewFor } from "../game/view";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { attempt, type Encoded, encoded, failureOf, type Outcome } from "../storage/outcome";
import { random } from "../storage/tokens";
import { listAsItStands } from "../words/built-in-lists";
import { chooseList } from "../words/choose-list";
import { commandIn, readFrame } from "./frames";
import { close, isOpen, POLICY_VIOLATION, Sockets } from "./sockets";
import { Store } from "./store";
import { toVersion2 } from "./version-2";

function expiryOf(game: Game): number {
  return lastPlayedAt(game) + SESSION_DAYS * DAY_MS;
}

/** One session: it loads the game, gives a command to the rules, stores the result and tells the sockets. */
export class Session extends DurableObject<Env> {
  private readonly store = new Store(this.ctx.storage, [(sql) => toVersion2(sql, this.env)]);
  private readonly sockets = new Sockets(this.ctx, {
    viewFor: (browser) => this.viewFor(browser),
    standingOf: (browser) => standingOf(this.game, browser),
  });
  private readonly expiry = new Alarm(this.ctx);
  private loaded: Game | undefined;

  private get game(): Game {
    const game = this.loaded ?? this.store.load();
    if (!game) throw refusal("noSuchSession");
    this.expiry.restore(() => atStartOfDay(expiryOf(game)));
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

  private world(): World {
    return {
      now: Date.now(),
      random,
      list: () => this.list(),
      finalRounds: () => this.store.finalRounds(),
    };
  }

  private viewFor(browser: string): View {
    return viewFor(this.game, browser, this.world());
  }

  /** Memory follows the disk, so a write that fails leaves the game as it was. */
  private commit(next: Game): void {
    this.loaded = this.store.write(this.loaded, next);
  }

  /** The platform holds back every answer and frame until the write before it is on disk. */
  private run(browser: string, command: Command, answer?: (view: View) => void): View {
    const { game } = this;
    const { next, view } = handle(game, browser, command, this.world());
    this.commit(next);
    answer?.(view);
    const forAll = next.progress !== game.progress || command.type === "remove";
    if (forAll || formatOf(game).sendsEveryGuess) this.sockets.updateNow();
    else this.sockets.updateSoon();
    return view;
  }

  /** Null if the code is taken. */
  create(
    code: string,
    host: string,
    options: Options,
    given?: Entry[],
  ): Promise<Outcome<View | null>> {
    return attempt(async () => {
      if (this.store.exists) return null;
      const chosen = chooseList(options, this.env, given);
      const game = openGame({ code, host }, options, chosen, this.world());
      this.commit(game);
      await this.expiry.ringBy(atStartOfDay(expiryOf(game)));

      return { ...this.viewFor(host), listNotes: chosen.notes };
    });
  }

  view(browser: string): Promise<Outcome<View>> {
    return attempt(() => this.viewFor(browser));
  }

  command(browser: string, command: Command): Promise<Outcome<View>> {
    return attempt(() => this.run(browser, command));
  }

  results(browser: string): Promise<Outcome<Encoded<{ rounds: Result[] }>>> {
    return attempt(() =>
      encoded({ rounds: resultsFor(this.game, browser, this.store.finalRounds()) }),
    );
  }

  private reportFor(browser: string): Report {
    assertHost(seatOf(this.game, browser));
    return classReport(this.game, this.store.finalRounds());
  }

  report(browser: string): Promise<Outcome<Encoded<Report>>> {
    return attempt(() => encoded(this.reportFor(browser)));
  }

  /** What a new session needs to go over this one's missed words. */
  revision(browser: string): Promise<Outcome<{ options: Options; entries: Entry[] }>> {
    return attempt(() => {
      const entries = missedEntries(this.reportFor(browser)).slice(0, LIMITS.listEntries);
      if (entries.length === 0) throw refusal("nothingMissed");
      const { format, rules, maxGuesses, language, picture } = this.game.settings;
      return {
        options: { format, rules, maxGuesses, language, picture, title: "Missed words" },
        entries,
      };
    });
  }

  /** Rendered here, since text crosses to the folder far faster than thousands of objects. */
  blockToSave(browser: string, skipped: number, filename: string): Promise<Outcome<Block>> {
    return attempt(() => {
      const rounds = roundsToSave(this.game, browser, this.store.finalRounds(skipped));
      const block = renderBlock(filename, rounds);
      if (fitsInBytes(block.text, LIMITS.fileBytes)) return block;
      throw refusal("fileFull", { saves: LIMITS.fileSaves, bytes: LIMITS.fileBytes });
    });
  }

  shareSeat(from: string, to: string): Promise<Outcome<void>> {
    return attempt(() => {
      if (this.store.exists) this.commit(shareSeat(this.game, from, to));
    });
  }

  delete(browser: string): Promise<Outcome<void>> {
    return attempt(() => {
      assertHost(seatOf(this.game, browser));
      return this.erase(this.game);
    });
  }

  private async erase({ settings, seats }: Game): Promise<void> {
    // Not in `blockConcurrencyWhile`, where a failure would reset the object before it could set its alarm.
    await this.ctx.storage.deleteAll();
    this.loaded = undefined;
    this.sockets.updateNow();
    for (const { host, browser } of seats.values()) {
      if (host) await (await folderOf(this.env, browser)).forgetSession(settings.code);
    }
  }

  /** Set once, and moved on only when it rings. */
  override alarm(): Promise<void> {
    return this.expiry.ring(async () => {
      const game = this.loaded ?? this.store.load();
      if (game && expiryOf(game) > Date.now()) return atStartOfDay(expiryOf(game));
      if (game) await this.erase(game);
      return null;
    });
  }

  /** A socket cannot cross RPC, so the upgrade comes as a request. The answer has a socket, or a failure. */
  override fetch(request: Request): Response {
    try {
      const browser = request.headers.get("Browser") ?? "";
      assertAdmitted(seatOf(this.game, browser));
      return new Response(null, { status: 101, webSocket: this.sockets.accept(browser) });
    } catch (error) {
      return Response.json(failureOf(error));
    }
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    if (!isOpen(socket)) return;
    const flooding = !this.env.NO_RATE_LIMIT && !this.sockets.allows(socket);
    let id: string | undefined;
    try {
      const frame = readFrame(message);
      if (typeof frame.id === "string") id = frame.id;
      if (flooding) throw refusal("tooManyFrames");
      const browser = this.sockets.browserOf(socket);
      this.run(browser, commandIn(frame, browser), (view) => this.sockets.answer(socket, id, view));
    } catch (error) {
      this.sockets.refuse(socket, id, error);
    }
    if (flooding) close(socket, POLICY_VIOLATION);
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
  }
}
