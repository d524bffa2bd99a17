import type { Entry } from "#common/lists/entry";
import {
  type FinalRound,
  type Game,
  NO_OUTPUT,
  type Player,
  type Progress,
  type Seat,
  type Settings,
} from "../game/state";
import { LEASES_TABLE } from "../identity/leases";
import { jsonTable, Records, Sequence } from "../storage/json-table";
import { Schema, type Step } from "../storage/schema";
import { FinalRounds, type HeldRound } from "./final-rounds";

const TABLES =
  ["parts", "players", "seats", "finished", "words"].map(jsonTable).join("") + LEASES_TABLE;
const SETTINGS_PART = 1;
const PROGRESS_PART = 2;
const COLLECTED_PART = 3;

/** A session's SQLite. Nothing but the results grows with the number of rounds. */
export class Store {
  private readonly schema: Schema;
  private readonly settings: Records<Settings>;
  private readonly progress: Records<Progress>;
  private readonly players: Records<Player & { held?: HeldRound[] }>;
  private readonly seats: Records<Seat>;
  private readonly collected: Records<number>;
  private readonly finished: FinalRounds;
  private readonly keptWords: Sequence<Entry>;
  private wordsRead: Entry[] | undefined;

  constructor(
    private readonly storage: DurableObjectStorage,
    steps: Step[],
  ) {
    const { sql } = storage;
    this.schema = new Schema(storage, TABLES, steps);
    this.settings = new Records(sql, "parts");
    this.progress = new Records(sql, "parts");
    this.collected = new Records(sql, "parts");
    this.players = new Records(sql, "players");
    this.seats = new Records(sql, "seats");
    this.finished = new FinalRounds(sql);
    this.keptWords = new Sequence(sql, "words");
  }

  get exists(): boolean {
    return this.schema.open();
  }

  load(): Game | undefined {
    if (!this.exists) return undefined;
    const rows = this.players.all();
    return {
      settings: this.settings.get(SETTINGS_PART),
      progress: this.progress.get(PROGRESS_PART),
      players: rows.map(({ held, ...player }) => player),
      seats: new Map(this.seats.all().map((seat) => [seat.holder, seat])),
      finishedCount: this.finished.load(rows.flatMap(({ held = [] }) => held)),
      output: NO_OUTPUT,
    };
  }

  /** Read once each time that the object wakes. */
  words(): Entry[] {
    this.wordsRead ??= [...this.keptWords.after(0)];
    return this.wordsRead;
  }

  finalRounds(skipped: number = 0, upTo: number = Number.POSITIVE_INFINITY): Iterable<FinalRound> {
    return this.finished.between(skipped, upTo);
  }

  /** For a class's game: how much of its news the class has collected. */
  get newsCollected(): number {
    return this.collected.get(COLLECTED_PART);
  }

  set newsCollected(count: number) {
    this.collected.put(COLLECTED_PART, count);
  }

  /** One write for each record that `next` does not share with the game before it. */
  private writesFor(before: Game | undefined, next: Game, held: HeldRound[]): (() => void)[] {
    const { settings, progress, players, seats, output } = next;
    const { words } = output;
    const writes: (() => void)[] = [];
    if (!before) writes.push(() => this.schema.create());
    if (settings !== before?.settings)
      writes.push(() => this.settings.put(SETTINGS_PART, settings));
    if (!before && settings.class) writes.push(() => this.collected.put(COLLECTED_PART, 0));
    if (progress !== before?.progress)
      writes.push(() => this.progress.put(PROGRESS_PART, progress));
    players.forEach((player, at) => {
      if (player === before?.players[at]) return;
      const own = held.filter(({ round }) => round.player === player.id);
      writes.push(() =>
        this.players.put(player.id, own.length > 0 ? { ...player, held: own } : player),
      );
    });
    for (const seat of seats === before?.seats ? [] : seats.values()) {
      if (seat !== before?.seats.get(seat.holder)) writes.push(() => this.seats.put(seat.id, seat));
    }
    if (words) writes.push(() => this.keptWords.replace(words));
    return writes;
  }

  /** Stores `next`, all or none, and gives it as it would be loaded. */
  write(before: Game | undefined, next: Game): Game {
    const isWritten = (id: number): boolean => next.players[id - 1] !== before?.players[id - 1];
    const count = before?.finishedCount ?? 0;
    const { held, write: file } = this.finished.plan(count, next.output, isWritten);
    const writes = [...this.writesFor(before, next, held), ...(file ? [file] : [])];
    const writeAll = (): void => {
      for (const write of writes) write();
    };
    // A single row needs no savepoint, and a guess is a single row.
    if (writes.length === 1 && next.output === NO_OUTPUT) writeAll();
    else this.storage.transactionSync(writeAll);
    this.finished.held = held;
    this.wordsRead = next.output.words ?? this.wordsRead;
    return { ...next, output: NO_OUTPUT };
  }
}
