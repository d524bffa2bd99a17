import { refusal } from "../common/refusal";
import { type Game, type Player, type Seat, withSeats } from "./state";

/** A browser that has only watched has a blank seat, which is not stored. */
export function seatOf(game: Game, browser: string): Seat {
  return (
    game.seats.get(browser) ?? {
      id: game.seats.size + 1,
      browser,
      host: false,
      player: null,
      players: [],
      barred: false,
      receipts: [],
      actedAt: 0,
    }
  );
}

export function assertAdmitted(seat: Seat): void {
  if (seat.barred && seat.players.length === 0) throw refusal("removed");
}

export function assertHost(seat: Seat): void {
  if (!seat.host) throw refusal("notHost");
}

export function assertMayBringPlayer(seat: Seat): void {
  if (seat.barred) throw refusal("removed");
}

export function assertUnlocked(game: Game, seat: Seat): void {
  if (game.progress.locked && !seat.host) throw refusal("locked");
}

export function actFor(seat: Seat, { id }: Player): Seat {
  const players = seat.players.includes(id) ? seat.players : [...seat.players, id];
  return { ...seat, player: id, players };
}

/** Gives browser `to` all that browser `from` has in this game, when the two are linked. */
export function shareSeat(game: Game, from: string, to: string): Game {
  const old = game.seats.get(from);
  if (!old) return game;
  const seat = seatOf(game, to);
  const host = seat.host || old.host;
  return withSeats(game, {
    ...seat,
    host,
    barred: !host && (seat.barred || old.barred),
    player: seat.player ?? old.player,
    players: [...new Set([...seat.players, ...old.players])],
  });
}
