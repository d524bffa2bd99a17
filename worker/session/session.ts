import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../common/limits";
import type {
  Command,
  DetailedResult,
  GameSummary,
  Report,
  Result,
  View,
} from "../common/protocol";
import { refusal } from "../common/refusal";
import { fitsInBytes } from "../common/text";
import type { Identity } from "../folder/open-folder";
import { type GameNews, newsCount, newsOf, withClassList } from "../game/class-news";
import { pupilIn } from "../game/class-seats";
import { formatOf } from "../game/formats";
import { type Block, renderBlock } from "../game/result-file";
import { reportFor, resultsFor, roundsToSave } from "../game/results";
import { assertAdmitted, assertHost, seatOf } from "../game/seats";
import { type Company, companyOf, ofMissedWords, playedAgain, type Sequel } from "../game/sequel";
import { type Opening, openerOf, openGame } from "../game/setup";
import { type ClassList, type Game, withProgress } from "../game/state";
import { previewOf, summaryFor } from "../game/view";
import { attempt, type Encoded, encoded, type Outcome, unwrap } from "../storage/outcome";
import { type Comer, close, isOpen, POLICY_VIOLATION } from "../storage/sockets";
import { chooseList } from "../words/choose-list";
import { commandIn, readFrame } from "./frames";
import { LiveGame } from "./live-game";

/** For a link's page: what anyone may be told, and this browser's view if it may have one. */
export interface Opened {
  preview: ReturnType<typeof previewOf>;
  view?: View;
}

/** One session: what the routes, its class and its sockets may ask of it. */
export class Session extends DurableObject<Env> {
  private readonly live = new LiveGame(this.ctx, this.env);

  private batch: Promise<void> | undefined;

  /** Frames that arrive together go on together, in order, and so share one commit to disk. */
  private nextBatch(): Promise<void> {
    this.batch ??= scheduler.wait(0).then(() => {
      this.batch = undefined;
    });
    return this.batch;
  }

  private read<Value>(
    browser: string,
    work: (game: Game, holder: string) => Value | Promise<Value>,
  ): Promise<Outcome<Value>> {
    return attempt(async () => {
      const holder = await this.live.visitors.reading(browser);
      return work(this.live.openTo(holder), holder);
    });
  }

  /** Null if the code is taken. A practice is begun for its pupil. */
  create(code: string, opening: Opening): Promise<Outcome<View | null>> {
    return attempt(async () => {
      const { live } = this;
      const opener = openerOf(opening);
      if (live.store.exists) {
        const isResent = opening.code === code && seatOf(live.game, opener).host;
        return isResent ? live.viewFor(opener) : null;
      }
      const chosen = chooseList(opening.options, this.env, opening.entries);
      const begun = live.begin(openGame(code, opening, chosen, live.world()));
      const view = opening.host ? live.viewFor(opener) : live.run(opener, { type: "play" });
      await begun;
      return { ...view, listNotes: chosen.notes };
    });
  }

  view(browser: string): Promise<Outcome<View>> {
    return this.read(browser, (_, holder) => this.live.viewFor(holder, browser));
  }

  command(browser: string, command: Command): Promise<Outcome<View>> {
    const { live } = this;
    return attempt(async () =>
      live.run(
        live.visitors.leased(browser) ?? (await live.visitors.acting(browser)),
        command,
        browser,
      ),
    );
  }

  results(browser: string): Promise<Outcome<Encoded<{ rounds: Result[] }>>> {
    return this.read(browser, (game, holder) => {
      const rounds = resultsFor(game, holder, this.live.store.finalRounds());
      return encoded({ rounds: rounds.map(({ player, misses, ...result }) => result) });
    });
  }

  /** For a page that stays open, and asks next for those after `upTo`. */
  resultsAfter(
    browser: string,
    after: number,
  ): Promise<Outcome<Encoded<{ rounds: DetailedResult[]; upTo: number }>>> {
    return this.read(browser, (game, holder) => {
      const rounds = resultsFor(game, holder, this.live.store.finalRounds(after));
      return encoded({ rounds, upTo: game.finishedCount });
    });
  }

  report(browser: string): Promise<Outcome<Encoded<Report>>> {
    return this.read(browser, (game, holder) =>
      encoded(reportFor(game, holder, this.live.store.finalRounds())),
    );
  }

  /** What a new session needs to go over this one's missed words. */
  revision(browser: string): Promise<Outcome<Sequel>> {
    return this.read(browser, (game, holder) =>
      ofMissedWords(game, reportFor(game, holder, this.live.store.finalRounds())),
    );
  }

  /** The same for "Play again", with the game that the players have gone on to if there is one. */
  replay(browser: string): Promise<Outcome<{ sequel: Sequel; next: string | null }>> {
    return this.read(browser, (game, holder) => {
      assertHost(seatOf(game, holder));
      return { sequel: playedAgain(game, this.live.world()), next: game.progress.next };
    });
  }

  company(browser: string): Promise<Outcome<Company>> {
    return this.read(browser, (game, holder) => {
      assertHost(seatOf(game, holder));
      return companyOf(game);
    });
  }

  open(browser: string): Promise<Outcome<Opened>> {
    return attempt(async () => {
      const seen = await this.view(browser);
      return { preview: previewOf(this.live.game), view: "value" in seen ? seen.value : undefined };
    });
  }

  /** Whether this browser has a seat or is a pupil, or it or its address has the game open. */
  knows({ browser, address }: Comer): Promise<Outcome<boolean>> {
    return attempt(async () => {
      const { game, sockets, visitors } = this.live;
      if (sockets.reaches({ browser, address })) return true;
      const holder = await visitors.reading(browser);
      return game.seats.has(holder) || pupilIn(game, holder) !== undefined;
    });
  }

  /** Rendered here, since text crosses to the folder far faster than thousands of objects. */
  blockToSave(browser: string, skipped: number, filename: string): Promise<Outcome<Block>> {
    return this.read(browser, (game, holder) => {
      const rounds = roundsToSave(game, holder, this.live.store.finalRounds(skipped));
      const block = renderBlock(filename, rounds, game.finishedCount);
      if (fitsInBytes(block.text, LIMITS.fileBytes)) return block;
      throw refusal("fileFull", { saves: LIMITS.fileSaves, bytes: LIMITS.fileBytes });
    });
  }

  delete(browser: string): Promise<Outcome<void>> {
    return this.read(browser, async (game, holder) => {
      assertHost(seatOf(game, holder));
      const { code, class: tie } = game.settings;
      if (tie) await unwrap(this.env.CLASSES.getByName(tie.code).dropMarksOf(code));
      await this.live.erase(game);
    });
  }

  /** Null for someone who has no seat here. */
  summary({ person, aliases }: Identity): Promise<Outcome<GameSummary | null>> {
    return attempt(() => {
      const { game } = this.live;
      const seats = [person, ...aliases].flatMap((holder) => game.seats.get(holder) ?? []);
      const seat = seats.find(({ host }) => host) ?? seats[0];
      return seat ? summaryFor(game, seat) : null;
    });
  }

  /** The browser has been linked, signed out, or signed in to a class. */
  lookAgain(browser: string): Promise<Outcome<void>> {
    return attempt(() => {
      if (!this.live.store.exists) return;
      this.live.visitors.endLease(browser);
      this.live.sockets.updateFor(browser);
    });
  }

  leadTo(next: string): Promise<Outcome<void>> {
    return attempt(() => {
      const game = withProgress(this.live.game, { next });
      this.live.change(formatOf(game).moveOn?.(game, this.live.world()) ?? game);
    });
  }

  followClass(list: ClassList): Promise<Outcome<void>> {
    return attempt(() => {
      const game = this.live.stored;
      if (game) this.live.change(withClassList(game, list, this.live.world()), game);
    });
  }

  /** The rounds after those that the class has. With `collect`, the class is told of the next news. */
  news(after: number, collect: boolean): Promise<Outcome<Encoded<GameNews | null>>> {
    return attempt(() => {
      const { stored: game, store } = this.live;
      if (game && collect) store.newsCollected = newsCount(game);
      return encoded(game ? newsOf(game, store.finalRounds(after)) : null);
    });
  }

  deleteWithClass(): Promise<Outcome<void>> {
    return attempt(async () => {
      const game = this.live.stored;
      if (game) await this.live.erase(game);
    });
  }

  override alarm(): Promise<void> {
    return this.live.ring();
  }

  override fetch(request: Request): Promise<Response> {
    const { live } = this;
    return live.sockets.upgrade(request, async (browser) => {
      const holder = await live.visitors.connecting(browser);
      assertAdmitted(seatOf(live.openTo(holder), holder));
    });
  }

  override async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    if (!isOpen(socket)) return;
    await this.nextBatch();
    const { live } = this;
    const { sockets, visitors } = live;
    const flooding = !this.env.NO_RATE_LIMIT && !sockets.allows(socket);
    let id: string | undefined;
    try {
      const frame = readFrame(message);
      if (typeof frame.id === "string") id = frame.id;
      if (flooding) throw refusal("tooManyFrames");
      const browser = sockets.browserOf(socket);
      const command = commandIn(frame, browser);
      const holder = visitors.leased(browser) ?? (await visitors.acting(browser));
      live.run(holder, command, browser, (view) => sockets.answer(socket, id, view));
    } catch (error) {
      sockets.refuse(socket, id, error);
    }
    if (flooding) close(socket, POLICY_VIOLATION);
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
  }
}
