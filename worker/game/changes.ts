import { seatOf } from "./seats";
import type { Game } from "./state";

function isSame(record: unknown, other: unknown): boolean {
  return record === other || JSON.stringify(record) === JSON.stringify(other);
}

/** A record that was made anew with the same contents is no change. */
export function changesNothing(game: Game, next: Game): boolean {
  const { finished, words, erasedPlayers } = next.output;
  if (finished.length > 0 || words || erasedPlayers) return false;
  return (
    // By identity first, which settles a guess at once.
    next.players.every((player, at) => player.round === game.players[at]?.round) &&
    next.players.every((player, at) => isSame(player, game.players[at])) &&
    isSame(next.progress, game.progress) &&
    (next.seats === game.seats ||
      (next.seats.size >= game.seats.size &&
        [...next.seats.values()].every((seat) => isSame(seat, seatOf(game, seat.holder)))))
  );
}
