// Whose page is still open. A race does not wait for one that has gone.

import { Refusal } from "#common/protocol/refusal";
import { formatOf } from "../game/formats/index";
import type { Holder } from "../game/holder";
import { type Game, type Seat, withSeats } from "../game/state";
import { logError } from "../storage/faults";

/** How long a page may be gone, as for a reload, before the game goes on without it. */
const GRACE_MS = 20_000;
/** Once play has stopped for this long, nobody is being kept waiting, and the object may hibernate. */
const WATCH_MS = 2 * 60_000;

interface Session {
  game(): Game;
  /** The browsers that have a socket open, each with the time until which it is known to be there. */
  listeners(): [holder: Holder, until: number][];
  change(next: Game): void;
}

/** Keeps each seat's `page` in step with its sockets. A timer runs only while one may be about to count as gone. */
export class Presence {
  /** When each seat was last known to be there. After waking, that is taken to be now. */
  private readonly seenAt = new Map<Holder, number>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = 0;
  private playedAt = 0;

  constructor(private readonly session: Session) {}

  /** A command shows that its sender is there. The other seats are checked only when due, to keep guesses cheap. */
  noteCommand(holder: Holder): void {
    const now = Date.now();
    const wasIdle = now - this.playedAt > WATCH_MS;
    this.playedAt = now;
    this.seenAt.set(holder, now);
    if (wasIdle || now >= this.dueAt || this.session.game().seats.get(holder)?.page === "gone")
      this.look();
  }

  /** For a socket that has just opened or closed. */
  noteSocket(holder: Holder): void {
    this.seenAt.set(holder, Date.now());
    this.look(holder);
  }

  /** Marks each seat open or gone. One that never had a socket plays over HTTP, and is always waited for. */
  look(listener?: Holder): void {
    clearTimeout(this.timer);
    this.dueAt = Number.POSITIVE_INFINITY;
    const [game, now] = [this.session.game(), Date.now()];
    if (!formatOf(game).waitsForPages || game.progress.ended) return;
    const heard = new Map(this.session.listeners().sort(([, a], [, b]) => a - b));
    const changed: Seat[] = [];
    for (const seat of game.seats.values()) {
      const { holder } = seat;
      if (!seat.player || !(seat.page || heard.has(holder) || holder === listener)) continue;
      if (seat.page === "open" && !heard.has(holder) && !this.seenAt.has(holder))
        this.seenAt.set(holder, now);
      const goneAt = Math.max(heard.get(holder) ?? 0, this.seenAt.get(holder) ?? 0) + GRACE_MS;
      const page = goneAt > now ? "open" : "gone";
      if (page !== seat.page) changed.push({ ...seat, page });
      if (page === "open" && (!heard.has(holder) || now - this.playedAt < WATCH_MS))
        this.dueAt = Math.min(this.dueAt, goneAt);
    }
    if (Number.isFinite(this.dueAt))
      this.timer = setTimeout(() => this.lookLater(), this.dueAt - now);
    if (changed.length > 0) this.session.change(withSeats(game, ...changed));
  }

  /** A refusal here means that the game was deleted while the timer ran, which is no fault. */
  private lookLater(): void {
    try {
      this.look();
    } catch (error) {
      if (!(error instanceof Refusal)) logError(error);
    }
  }
}
