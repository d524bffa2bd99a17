import type { Leader } from "../common/protocol";
import type { Player } from "./state";

const PLACES_SHOWN = 5;

/**
 * Most words won, then fewest misses in those words. Every word not won costs the same, so sitting
 * one out or giving up never beats trying.
 */
function byRank(a: Player, b: Player): number {
  return b.won - a.won || a.missesInWins - b.missesInWins;
}

/** At most the top half, and anyone level with them. Nobody can be seen to come last. */
export function leaders(players: Player[]): Leader[] {
  const ranked = [...players].sort(byRank);
  const lastShown = ranked[Math.min(PLACES_SHOWN, Math.floor(ranked.length / 2) || 1) - 1];
  const bottom = ranked.at(-1);
  if (!lastShown || !bottom) return [];

  return ranked
    .filter((player) => player.won > 0 && byRank(player, lastShown) <= 0)
    .map((player) => ({ player, rank: ranked.findIndex((other) => !byRank(other, player)) + 1 }))
    .filter(({ player, rank }) => rank === 1 || byRank(player, bottom) < 0)
    .map(({ player, rank }) => ({
      rank,
      name: player.name,
      won: player.won,
      misses: player.missesInWins,
    }));
}
