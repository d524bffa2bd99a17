import type { Leader, Placed } from "#common/protocol/views";
import type { Player } from "./state";

const PLACES_SHOWN = 5;
const FAMILY = 6;
export const PODIUM = 3;

/**
 * Most words won, then fewest misses in those words. Every word not won costs the same, so sitting
 * one out or giving up never beats trying.
 */
function byRank(a: Player, b: Player): number {
  return b.won - a.won || a.missesInWins - b.missesInWins;
}

/** Undefined until the player has won a word. */
export function rankOf(player: Player, players: Player[]): number | undefined {
  return player.won > 0
    ? players.filter((other) => byRank(other, player) < 0).length + 1
    : undefined;
}

function toLeader(player: Player, ranked: Player[]): Leader {
  const rank = ranked.findIndex((other) => !byRank(other, player)) + 1;
  return { rank, name: player.name, won: player.won, misses: player.missesInWins };
}

/** At most the top half, and anyone level with them. Nobody can be seen to come last. */
export function leaders(players: Player[]): Leader[] {
  const ranked = players.toSorted(byRank);
  const lastShown = ranked[Math.min(PLACES_SHOWN, Math.floor(ranked.length / 2) || 1) - 1];
  const bottom = ranked.at(-1);
  if (!lastShown || !bottom) return [];
  const allLevel = !byRank(ranked[0] ?? bottom, bottom);
  return ranked
    .filter((player) => player.won > 0 && byRank(player, lastShown) <= 0)
    .filter((player) => allLevel || byRank(player, bottom) < 0)
    .map((player) => toLeader(player, ranked));
}

/** A family sees every score. A larger group is a class, and sees only its leaders. */
export function scoresOf(players: Player[]): Leader[] {
  if (players.length > FAMILY) return leaders(players);
  const ranked = players.toSorted(byRank);
  return ranked.map((player) => toLeader(player, ranked));
}

/** Only those who have won a word. */
export function podiumOf(ranked: Leader[]): Placed[] {
  return ranked
    .filter(({ rank, won }) => rank <= PODIUM && won > 0)
    .map(({ rank, name, won, misses }) => ({ rank, name, score: won, misses }));
}
