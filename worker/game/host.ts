import type { Command } from "../common/protocol";
import { Refusal } from "../common/refusal";
import type { Context, Format } from "./formats/format";
import { assertHost, distinctName } from "./players";
import { type Change, combine, type Game, type Player } from "./state";

function knownPlayer(game: Game, id: number): Player {
  const player = game.players.get(id);
  if (!player) throw new Refusal("not_found", "That player is not in this game.");
  return player;
}

/**
 * Bars the player's browser, and so takes out every name it has played under, unless pupils may be
 * sharing it. Rounds that are already in the results stay there.
 */
function remove(context: Context, format: Format, { id }: Player): Change {
  const { game } = context;
  const held = [...game.seats.values()].filter(({ players }) => players.includes(id));
  const aliases = held.flatMap(({ host, players }) => (host || format.selfPaced ? [] : players));
  const ids = [...new Set([id, ...aliases])];
  const seats = held.map((seat) => ({
    ...seat,
    barred: !seat.host,
    player: ids.includes(seat.player ?? 0) ? null : seat.player,
    players: seat.players.filter((other) => !ids.includes(other)),
  }));
  const withdrawal = format.withdraw(context, ids);
  const players = ids.map((each) => ({
    ...(withdrawal.players?.find((player) => player.id === each) ?? knownPlayer(game, each)),
    removed: true,
  }));
  return combine(withdrawal, { players, seats });
}

/** The host's controls that every format has. Undefined for any other command. */
export function decideForHost(
  context: Context,
  format: Format,
  command: Command,
): Change | undefined {
  const { game, seat } = context;
  switch (command.type) {
    case "rename": {
      assertHost(seat);
      const player = knownPlayer(game, command.player);
      return { players: [{ ...player, name: distinctName(game, command.name, player.id) }] };
    }
    case "remove":
      assertHost(seat);
      return remove(context, format, knownPlayer(game, command.player));
    case "lock":
      assertHost(seat);
      return { progress: { ...game.progress, locked: command.locked } };
    case "end": {
      assertHost(seat);
      const ending = format.end(context);
      return { ...ending, progress: { ...(ending.progress ?? game.progress), ended: true } };
    }
    default:
      return undefined;
  }
}
