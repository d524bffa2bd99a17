import type { Command } from "../common/protocol";
import { refusal } from "../common/refusal";
import { formatOf } from "./formats";
import type { Context } from "./formats/format";
import { distinctName, playerOf } from "./players";
import { assertHost } from "./seats";
import { type Game, type Player, withPlayers, withProgress, withSeats } from "./state";

function knownPlayer(game: Game, id: number): Player {
  const player = playerOf(game, id);
  if (!player) throw refusal("noSuchPlayer");
  return player;
}

/**
 * Bars the player's browser, and so takes out every name it has played under, unless pupils may be
 * sharing it. Rounds that are already in the results stay there.
 */
function remove({ game, world }: Context, { id }: Player): Game {
  const format = formatOf(game);
  const held = [...game.seats.values()].filter(({ players }) => players.includes(id));
  const aliases = held.flatMap(({ host, players }) =>
    host || format.devicesAreShared ? [] : players,
  );
  const ids = [...new Set([id, ...aliases])];
  const seats = held.map((seat) => ({
    ...seat,
    barred: !seat.host,
    player: ids.includes(seat.player ?? 0) ? null : seat.player,
    players: seat.players.filter((other) => !ids.includes(other)),
  }));
  const next = format.withdraw?.(game, ids, world) ?? game;
  const players = ids.map((each) => ({ ...knownPlayer(next, each), removed: true }));
  return withSeats(withPlayers(next, ...players), ...seats);
}

/** The host's controls that every format has. Undefined for any other command. */
export function decideForHost(context: Context, command: Command): Game | undefined {
  const { game, seat, world } = context;
  switch (command.type) {
    case "rename": {
      assertHost(seat);
      const player = knownPlayer(game, command.player);
      const name = distinctName(game, command.name, player.id);
      return withPlayers(game, { ...player, name, isTwin: name !== command.name });
    }
    case "remove":
      assertHost(seat);
      return remove(context, knownPlayer(game, command.player));
    case "lock":
      assertHost(seat);
      return withProgress(game, { locked: command.locked });
    case "end":
      assertHost(seat);
      return withProgress(formatOf(game).end(game, world), { ended: true });
    default:
      return undefined;
  }
}
