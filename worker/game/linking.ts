import { formatOf } from "./formats/index";
import { type PersonId, vacancy } from "./holder";
import { blankSeat, seatOf, union } from "./seats";
import { type Game, withSeats } from "./state";

/** Gives a person the seat of `alias`, whom they have been linked with. */
export function withLinkedSeat(before: Game, alias: PersonId, holder: PersonId): Game {
  const old = before.seats.get(alias);
  if (!old) return before;
  const seat = seatOf(before, holder);
  const host = seat.host || old.host;
  const united = {
    ...seat,
    host,
    player: seat.player ?? old.player,
    players: union(seat.players, old.players),
    removedPlayers: union(seat.removedPlayers, old.removedPlayers),
    blockedFor: host ? [] : union(seat.blockedFor, old.blockedFor),
    receipts: [...old.receipts, ...seat.receipts],
    actedAt: Math.max(seat.actedAt, old.actedAt),
  };
  // Seats are numbered without gaps, so the old one is left for another to take.
  const vacant = blankSeat(old.id, vacancy(old.id, alias));
  const seats = new Map(withSeats(before, united, vacant).seats);
  seats.delete(alias);
  const game = { ...before, seats };
  return formatOf(game).unite?.(game, old, united) ?? game;
}
