import type { RemovedView } from "#common/protocol/views";
import { hasPlayed, playersOf } from "./players";
import { seatsHolding, union } from "./seats";
import { type Game, withPlayers, withSeats } from "./state";

/** Frees the players' places. Rounds that are already in the results stay there. */
export function takeOut<Stage>(
  game: Game<Stage>,
  ids: number[],
  how: "left" | "removed" | "blocked",
): Game<Stage> {
  const seats = seatsHolding(game, ids).map((seat) => {
    const lost = seat.players.filter((id) => ids.includes(id));
    return {
      ...seat,
      player: lost.includes(seat.player ?? 0) ? null : seat.player,
      players: seat.players.filter((id) => !lost.includes(id)),
      removedPlayers: union(seat.removedPlayers, lost),
      blockedFor: how === "blocked" && !seat.host ? union(seat.blockedFor, lost) : seat.blockedFor,
    };
  });
  const players = playersOf(game, ids).map((player) => ({
    ...player,
    removed: true,
    left: how === "left",
  }));
  return withSeats(withPlayers(game, ...players), ...seats);
}

/** Lets back every device that was kept out with this player, even into a locked game. */
export function unblock(game: Game, id: number): Game {
  const blocked = [...game.seats.values()].filter(({ blockedFor }) => blockedFor.includes(id));
  const ids = blocked.flatMap(({ blockedFor }) => blockedFor);
  const players = playersOf(game, ids).filter(({ removed }) => removed);
  return withSeats(
    withPlayers(game, ...players.map((player) => ({ ...player, left: true }))),
    ...blocked.map((seat) => ({ ...seat, blockedFor: [] })),
  );
}

/** Those whom the host may still want to rename, merge or let back. */
export function removedPlayers(game: Game): RemovedView[] {
  const removed = game.players.filter((player) => player.removed);
  if (removed.length === 0) return [];
  const blocked = new Set([...game.seats.values()].flatMap(({ blockedFor }) => blockedFor));
  return removed
    .filter((player) => blocked.has(player.id) || hasPlayed(player))
    .map(({ id, name }) => ({ id, name, blocked: blocked.has(id) }));
}
