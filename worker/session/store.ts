import type { Entry } from "../common/lists/entry";
import {
  type FinalRound,
  type Game,
  NO_OUTPUT,
  type Player,
  type Progress,
  type Seat,
  type Settings,
} from "../game/state";
import { jsonTable, Records, Sequence } from "../storage/json-table";
import { Schema, type Step } from "../storage/schema";
import { VISITORS_TABLE } from "./visitors";

const TABLES =
  ["parts", "players", "seats", "finished", "words"].map(jsonTable).join("") + VISITORS_TABLE;
const SETTINGS_PART = 1;
const PROGRESS_PART = 2;
const COLLECTED_PART = 3;

/** A session's SQLite. Nothing but the results grows with the number of rounds. */
export class Store {
  private readonly schema: Schema;
  private readonly settings: Records<Settings>;
  private readonly progress: Records<Progress>;
  private readonly players: Records<Player>;
  private readonly seats: Records<Seat>;
  private readonly collected: Records<number>;
  /** A round that is erased leaves its place, since files and classes count on places. */
  private readonly finished: Sequence<FinalRound | null>;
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
    this.finished = new Sequence(sql, "finished");
    this.keptWords = new Sequence(sql, "words");
  }

  get exists(): boolean {
    return this.schema.open();
  }

  load(): Game | undefined {
    if (!this.exists) return undefined;
    return {
      settings: this.settings.get(SETTINGS_PART),
      progress: this.progress.get(PROGRESS_PART),
      players: this.players.all(),
      seats: new Map(this.seats.all().map((seat) => [seat.holder, seat])),
      finishedCount: this.finished.length,
      output: NO_OUTPUT,
    };
  }

  /** Read once for each waking. */
  words(): Entry[] {
    this.wordsRead ??= [...this.keptWords.after(0)];
    return this.wordsRead;
  }

  *finalRounds(skipped: number = 0): Generator<FinalRound> {
    for (const round of this.finished.after(skipped)) if (round) yield round;
  }

  /** For a class's game: how much of its news the class has collected. */
  get newsCollected(): number {
    return this.collected.get(COLLECTED_PART);
  }

  set newsCollected(count: number) {
    this.collected.put(COLLECTED_PART, count);
  }

  /** One write for each record that `next` does not share with the game before it. */
  private writesFor(before: Game | undefined, next: Game): (() => void)[] {
    const { settings, progress, players, seats, output } = next;
    const { finished, words, erasedPlayers } = output;
    const writes: (() => void)[] = [];
    if (!before)
      writes.push(
        () => this.schema.create(),
        () => this.settings.put(SETTINGS_PART, settings),
      );
    if (!before && settings.class) writes.push(() => this.collected.put(COLLECTED_PART, 0));
    if (progress !== before?.progress)
      writes.push(() => this.progress.put(PROGRESS_PART, progress));
    players.forEach((player, at) => {
      if (player !== before?.players[at]) writes.push(() => this.players.put(player.id, player));
    });
    for (const seat of seats === before?.seats ? [] : seats.values()) {
      if (seat !== before?.seats.get(seat.holder)) writes.push(() => this.seats.put(seat.id, seat));
    }
    if (finished.length > 0)
      writes.push(() => this.finished.write(before?.finishedCount ?? 0, finished));
    if (erasedPlayers)
      writes.push(() =>
        this.finished.revise((round) =>
          round && erasedPlayers.includes(round.player) ? null : round,
        ),
      );
    if (words) writes.push(() => this.keptWords.replace(words));
    return writes;
  }

  /** Stores `next`, all or none, and gives it as it would be loaded. */
  write(before: Game | undefined, next: Game): Game {
    const writes = this.writesFor(before, next);
    const writeAll = (): void => {
      for (const write of writes) write();
    };
    // A single row needs no savepoint, and a guess is a single row.
    if (writes.length === 1 && next.output === NO_OUTPUT) writeAll();
    else this.storage.transactionSync(writeAll);
    this.wordsRead = next.output.words ?? this.wordsRead;
    return { ...next, output: NO_OUTPUT };
  }
}
