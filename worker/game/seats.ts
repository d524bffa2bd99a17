import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { type Holder, isTeacher } from "./holder";
import type { Game, Player, Seat } from "./state";

export function blankSeat(id: number, holder: Holder): Seat {
  return {
    id,
    holder,
    host: isTeacher(holder),
    player: null,
    players: [],
    removedPlayers: [],
    blockedFor: [],
    receipts: [],
    actedAt: 0,
  };
}

/** Whoever has only watched has a blank seat, which is not stored. */
export function seatOf(game: Game, holder: Holder): Seat {
  return game.seats.get(holder) ?? blankSeat(game.seats.size + 1, holder);
}

export function isBlocked(seat: Seat): boolean {
  return seat.blockedFor.length > 0;
}

/** In a full game a new browser takes over a seat that holds no player, a blocked one last. */
export function withRoomFor(game: Game, holder: Holder): Game {
  if (game.seats.size < LIMITS.browsers || game.seats.has(holder)) return game;
  const [spare] = [...game.seats.values()]
    .filter(({ host, players }) => !host && players.length === 0)
    .sort((a, b) => Number(isBlocked(a)) - Number(isBlocked(b)) || a.actedAt - b.actedAt);
  if (!spare) throw refusal("tooManyBrowsers", { limit: LIMITS.browsers });
  const seats = new Map(game.seats).set(holder, blankSeat(spare.id, holder));
  seats.delete(spare.holder);
  return { ...game, seats };
}

/** Who keeps a socket when there are too many: the host, then players, then those who watch. */
export function socketPriority(game: Game, holder: Holder): number {
  const seat = seatOf(game, holder);
  if (seat.host) return 2;
  return seat.players.length > 0 ? 1 : 0;
}

/** A blocked seat may stay while it has another player. */
export function assertAdmitted(seat: Seat): void {
  if (isBlocked(seat) && seat.players.length === 0) throw refusal("removed");
}

export function assertHost(seat: Seat): void {
  if (!seat.host) throw refusal("notHost");
}

export function assertMayBringPlayer(seat: Seat): void {
  if (isBlocked(seat)) throw refusal("removed");
}

export function assertUnlocked(game: Game, seat: Seat): void {
  if (game.progress.locked && !seat.host) throw refusal("locked");
}

export function union(...lists: number[][]): number[] {
  return [...new Set(lists.flat())];
}

export function actFor(seat: Seat, { id }: Player): Seat {
  if (seat.player === id) return seat;
  const removedPlayers = seat.removedPlayers.filter((other) => other !== id);
  return { ...seat, player: id, players: union(seat.players, [id]), removedPlayers };
}

export function seatsHolding(game: Game, ids: number[]): Seat[] {
  return [...game.seats.values()].filter(({ players }) => players.some((id) => ids.includes(id)));
}
