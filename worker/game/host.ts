import type { Command } from "../protocol";
import type { Context, Format } from "./formats/format";
import { assertHost, distinctName } from "./players";
import { Refusal } from "./refusal";
import { type Change, combine, type Game, type Player } from "./state";

function listedPlayer(game: Game, id: number): Player {
  const player = game.players.get(id);
  if (!player || player.removed) throw new Refusal("not_found", "That player is not in this game.");
  return player;
}

/** Rounds that are already in the results stay there. */
function remove(context: Context, format: Format, player: Player): Change {
  const withdrawal = format.withdraw(context, player);
  const seats = [...context.game.seats.values()]
    .filter((seat) => seat.players.includes(player.id))
    .map((seat) => ({
      ...seat,
      barred: !seat.host,
      player: seat.player === player.id ? null : seat.player,
      players: seat.players.filter((id) => id !== player.id),
    }));
  const withdrawn = withdrawal.players?.find(({ id }) => id === player.id) ?? player;
  return combine(withdrawal, { players: [{ ...withdrawn, removed: true }], seats });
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
      const player = listedPlayer(game, command.player);
      return { players: [{ ...player, name: distinctName(game, command.name, player.id) }] };
    }
    case "remove":
      assertHost(seat);
      return remove(context, format, listedPlayer(game, command.player));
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
