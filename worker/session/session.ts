import { DurableObject } from "cloudflare:workers";
import { DAY_MS, LIMITS, SESSION_DAYS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { Command, Options, Report, View } from "../common/protocol";
import { Refusal, statusOf } from "../common/refusal";
import { folderOf } from "../folder/open-folder";
import { FORMATS } from "../game/formats";
import { handle } from "../game/handle";
import { assertAdmitted, assertHost, seatOf, shareSeat } from "../game/players";
import { classReport, missedEntries } from "../game/report";
import { type Block, renderBlock } from "../game/result-file";
import { resultsFor, roundsToSave } from "../game/results";
import { openGame } from "../game/setup";
import { apply, type Change, type Game, lastPlayedAt, type World } from "../game/state";
import { viewFor } from "../game/view";
import { attempt, failureOf, type Outcome } from "../storage/outcome";
import { random } from "../storage/tokens";
import { builtInList } from "../words/built-in-lists";
import { chooseList } from "../words/choose-list";
import { commandIn, readFrame } from "./frames";
import { close, isOpen, POLICY_VIOLATION, Sockets } from "./sockets";
import { Store } from "./store";

const LIFETIME_MS = SESSION_DAYS * DAY_MS;

export function noSuchSession(): Refusal {
  return new Refusal(
    "not_found",
    "There is no game with that code. Check it, or start a new game.",
  );
}

/** One session: it loads the game, applies a command, stores the change and tells the sockets. */
export class Session extends DurableObject<Env> {
  private readonly store = new Store(this.ctx.storage);
  private readonly sockets = new Sockets(this.ctx, (browser) => this.viewFor(browser));
  private loaded: Game | undefined;

  private get game(): Game {
    this.loaded ??= this.store.load();
    if (!this.loaded) throw noSuchSession();
    return this.loaded;
  }

  private world(): World {
    const { list, language } = this.game.settings;
    return {
      now: Date.now(),
      random,
      entries: () => (list === "own" ? this.store.part("entries") : builtInList(list, language)),
      order: () => this.store.part("order"),
    };
  }

  private viewFor(browser: string): View {
    return viewFor(this.game, browser, this.world());
  }

  /** Stores a move. If that fails, the game in memory is ahead of the disk, and is dropped. */
  private commit<Move extends { changes: Change[] }>(move: (game: Game) => Move): Move {
    try {
      const made = move(this.game);
      this.store.write(this.game, made.changes);
      return made;
    } catch (error) {
      if (!(error instanceof Refusal)) this.loaded = undefined;
      throw error;
    }
  }

  /** The platform holds back every answer and frame until the write before it is on disk. */
  private run(browser: string, command: Command, answer?: (view: View) => void): View {
    const { view, changes } = this.commit((game) => handle(game, browser, command, this.world()));
    answer?.(view);
    const forAll = changes.some(({ progress }) => progress) || command.type === "remove";
    if (forAll || FORMATS[view.format].allWatch) this.sockets.updateNow();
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
      const now = Date.now();
      const chosen = chooseList(options, this.env, given);
      const { game, change } = openGame({ code, host }, options, chosen, { now, random });
      this.store.create(game, change, chosen.list === "own" ? chosen.entries : undefined);
      await this.ctx.storage.setAlarm(now + LIFETIME_MS);
      return { ...this.viewFor(host), listNotes: chosen.notes };
    });
  }

  view(browser: string): Promise<Outcome<View>> {
    return attempt(() => this.viewFor(browser));
  }

  command(browser: string, command: Command): Promise<Outcome<View>> {
    return attempt(() => this.run(browser, command));
  }

  /** As JSON text, so that the worker need not copy and encode thousands of rounds again. */
  results(browser: string): Promise<Outcome<string>> {
    return attempt(() =>
      JSON.stringify({ rounds: resultsFor(this.game, browser, this.store.finalRounds()) }),
    );
  }

  private reportFor(browser: string): Report {
    assertHost(seatOf(this.game, browser));
    return classReport(this.game, this.store.finalRounds());
  }

  report(browser: string): Promise<Outcome<string>> {
    return attempt(() => JSON.stringify(this.reportFor(browser)));
  }

  /** What a new session needs to go over this one's missed words. */
  revision(browser: string): Promise<Outcome<{ options: Options; entries: Entry[] }>> {
    return attempt(() => {
      const entries = missedEntries(this.reportFor(browser)).slice(0, LIMITS.listEntries);
      if (entries.length === 0) throw new Refusal("not_now", "No word has been missed yet.");
      const { format, rules, maxGuesses, language, picture } = this.game.settings;
      return {
        options: { format, rules, maxGuesses, language, picture, title: "Missed words" },
        entries,
      };
    });
  }

  /** Rendered here, since text crosses to the folder far faster than thousands of objects. */
  blockToSave(browser: string, skipped: number, filename: string): Promise<Outcome<Block>> {
    return attempt(() =>
      renderBlock(filename, roundsToSave(this.game, browser, this.store.finalRounds(skipped))),
    );
  }

  shareSeat(from: string, to: string): Promise<Outcome<void>> {
    return attempt(() => {
      if (!this.store.exists) return;
      this.commit((game) => {
        const change = shareSeat(game, from, to);
        apply(game, change);
        return { changes: [change] };
      });
    });
  }

  delete(browser: string): Promise<Outcome<void>> {
    return attempt(() => {
      assertHost(seatOf(this.game, browser));
      return this.erase();
    });
  }

  private async erase(): Promise<void> {
    const { settings, seats } = this.game;
    await this.ctx.blockConcurrencyWhile(async () => {
      await this.ctx.storage.deleteAll();
      this.loaded = undefined;
    });
    this.sockets.updateNow();
    for (const { host, browser } of seats.values()) {
      if (host) await (await folderOf(this.env, browser)).forgetSession(settings.code);
    }
  }

  /** Set once, and moved on only when it rings, since every `setAlarm` counts as a row written. */
  override async alarm(): Promise<void> {
    if (!this.store.exists) return;
    const expiresAt = lastPlayedAt(this.game) + LIFETIME_MS;
    await (expiresAt > Date.now() ? this.ctx.storage.setAlarm(expiresAt) : this.erase());
  }

  /** A socket cannot cross RPC, so the upgrade comes as a request from the worker. */
  override fetch(request: Request): Response {
    try {
      const browser = request.headers.get("Browser") ?? "";
      assertAdmitted(seatOf(this.game, browser));
      return new Response(null, { status: 101, webSocket: this.sockets.accept(browser) });
    } catch (error) {
      const failure = failureOf(error);
      return Response.json({ error: failure }, { status: statusOf(failure) });
    }
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    if (!isOpen(socket)) return;
    const flooding = !this.env.NO_RATE_LIMIT && !this.sockets.allows(socket);
    let id: string | undefined;
    try {
      const frame = readFrame(message);
      if (typeof frame.id === "string") id = frame.id;
      if (flooding) throw new Refusal("too_fast", "Too many frames. Reconnect, and slow down.");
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
