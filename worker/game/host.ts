import { refusal } from "#common/protocol/refusal";
import type { Command } from "#common/protocol/views";
import type { Context } from "./formats/format";
import { formatOf } from "./formats/index";
import { merge } from "./merge";
import { named, playerOf } from "./players";
import { takeOut, unblock } from "./removal";
import { assertHost, seatsHolding, union } from "./seats";
import { type Game, type Player, withPlayers, withProgress } from "./state";

function knownPlayer(game: Game, id: number): Player {
  const player = playerOf(game, id);
  if (!player) throw refusal("noSuchPlayer");
  return player;
}

function unlessPupil(player: Player): Player {
  if (player.pupil) throw refusal("changeInClass");
  return player;
}

/** Blocking a browser takes out every name it has played under, unless pupils may be sharing it. */
function remove({ game, world }: Context, { id }: Player, block: boolean): Game {
  const format = formatOf(game);
  const blocked = block && !format.devicesAreShared ? seatsHolding(game, [id]) : [];
  // After a merge, one of those names may also be on another device, and then it stays.
  const isOnlyThere = (other: number): boolean =>
    seatsHolding(game, [other]).every((seat) => blocked.includes(seat));
  const ids = union(
    [id],
    ...blocked.map(({ host, players }) => (host ? [] : players.filter(isOnlyThere))),
  );
  return takeOut(format.withdraw?.(game, ids, world) ?? game, ids, block ? "blocked" : "removed");
}

function mergeInto({ game, world }: Context, duplicate: Player, real: Player): Game {
  if (duplicate === real) throw refusal("mergeWithSelf");
  if (duplicate.mergedInto || real.removed) throw refusal("noSuchPlayer");
  const merged = merge(game, unlessPupil(duplicate), unlessPupil(real), world);
  return formatOf(game).merge?.(merged, duplicate.id, real.id) ?? merged;
}

function assertPlayersMayChange({ game, seat }: Context, { type }: Command): void {
  assertHost(seat);
  if (formatOf(game).hasFixedPlayers)
    throw refusal("noSuchCommand", { format: game.settings.format, command: type });
}

/** The host's controls that every format has. Undefined for any other command. */
export function decideForHost(context: Context, command: Command): Game | undefined {
  const { game, seat, world } = context;
  switch (command.type) {
    case "rename": {
      assertHost(seat);
      const player = unlessPupil(knownPlayer(game, command.player));
      return withPlayers(game, named(game, player, command.name));
    }
    case "remove":
      assertPlayersMayChange(context, command);
      return remove(context, knownPlayer(game, command.player), command.block ?? true);
    case "unblock":
      assertHost(seat);
      return unblock(game, knownPlayer(game, command.player).id);
    case "merge":
      assertPlayersMayChange(context, command);
      return mergeInto(context, knownPlayer(game, command.player), knownPlayer(game, command.into));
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
