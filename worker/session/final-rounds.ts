import type { FinalRound, Output } from "../game/state";
import { Sequence } from "../storage/json-table";

/** A final round that is stored in its player's row. `place` is its number among all the game's, from 1. */
export interface HeldRound {
  place: number;
  round: FinalRound;
}

const HELD_PER_PLAYER = 4;

/**
 * A session's results, in the order that they became final. A guess that ends a round writes its
 * player's row anyway, so the round waits there, and many are then filed in one row.
 */
export class FinalRounds {
  /** A round that is erased leaves its place, since files and classes note how far they have read by place. */
  private readonly filed: Sequence<FinalRound | null>;
  held: HeldRound[] = [];

  constructor(sql: SqlStorage) {
    this.filed = new Sequence(sql, "finished");
  }

  /** Returns the count of all final rounds. A player's row may still hold rounds that have since been filed. */
  load(inPlayers: HeldRound[]): number {
    const { length } = this.filed;
    this.held = inPlayers.filter(({ place }) => place > length).sort((a, b) => a.place - b.place);
    return length + this.held.length;
  }

  *between(skipped: number, upTo: number): Generator<FinalRound> {
    let filedPlace = skipped;
    for (const round of this.filed.after(skipped)) {
      if (++filedPlace > upTo) return;
      if (round) yield round;
    }
    for (const { place, round } of this.held) if (place > skipped && place <= upTo) yield round;
  }

  /** What will be held once a command's output is stored, and any write that this takes. */
  plan(
    count: number,
    { finished, erasedPlayers }: Output,
    isWritten: (player: number) => boolean,
  ): { held: HeldRound[]; write?(): void } {
    const [first] = finished;
    if (!first && !erasedPlayers) return { held: this.held };
    const all = [...this.held, ...finished.map((round, at) => ({ place: count + at + 1, round }))];
    const hasRoom =
      all.filter(({ round }) => round.player === first?.player).length <= HELD_PER_PLAYER;
    if (first && finished.length === 1 && !erasedPlayers && hasRoom && isWritten(first.player))
      return { held: all };
    const write = (): void => {
      this.filed.write(
        count - this.held.length,
        all.map(({ round }) => round),
      );
      if (erasedPlayers)
        this.filed.changeEach((round) =>
          round && erasedPlayers.includes(round.player) ? null : round,
        );
    };
    return { held: [], write };
  }
}
