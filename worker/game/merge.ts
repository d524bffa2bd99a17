import { withScore } from "./boards";
import { named, ownerOf } from "./players";
import { endOf, type Round } from "./round";
import { seatsHolding, union } from "./seats";
import { type Game, type Player, type World, withPlayers, withSeats } from "./state";

/** Of two boards, the one on the later word. On one word, the first to be finished, or else the one with more moves. */
function roundToKeep(real: Round | null, duplicate: Round | null): Round | null {
  if (!real || !duplicate) return real ?? duplicate;
  const lead =
    duplicate.number - real.number ||
    endOf(real) - endOf(duplicate) ||
    duplicate.moves.length - real.moves.length;
  return lead > 0 ? duplicate : real;
}

/** A word that was played under both names counts once, as it went the first time. */
function recounted(game: Game, player: Player, world: World): Player {
  const firstTries = new Map<number, Pick<Round, "number" | "moves" | "status">>();
  for (const round of world.finalRounds()) {
    const own = ownerOf(game, round.player)?.id === player.id;
    if (own && !firstTries.has(round.number)) firstTries.set(round.number, round);
  }
  const { round } = player;
  if (round && !firstTries.has(round.number)) firstTries.set(round.number, round);
  return [...firstTries.values()].reduce((sum, each) => withScore(sum, each, game.settings), {
    ...player,
    won: 0,
    missesInWins: 0,
    wonInFirstPass: 0,
  });
}

/** Gives a duplicate's results, devices and personal code to the real player. */
export function merge(before: Game, duplicate: Player, real: Player, world: World): Game {
  const aliases = before.players
    .filter(({ id, mergedInto }) => id === duplicate.id || mergedInto === duplicate.id)
    .map((alias) => ({ ...alias, round: null, removed: true, mergedInto: real.id }));
  const swap = (id: number): number => (id === duplicate.id ? real.id : id);
  const seats = seatsHolding(before, [duplicate.id]).map((seat) => ({
    ...seat,
    player: seat.player && swap(seat.player),
    players: union(seat.players.map(swap)),
  }));
  const game = withSeats(withPlayers(before, ...aliases), ...seats);
  const whole = {
    ...real,
    round: roundToKeep(real.round, duplicate.round),
    receipts: [...duplicate.receipts, ...real.receipts],
  };
  // "Mia (2)" needs no number once the other Mia has turned out to be the same player.
  const plain = named(game, whole, real.typedName);
  return withPlayers(game, recounted(game, real.isTwin && !plain.isTwin ? plain : whole, world));
}
