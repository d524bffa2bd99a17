import { refusal } from "#common/protocol/refusal";
import { SLIPS } from "#common/protocol/refusals/slips";
import type { Command, View } from "#common/protocol/views";
import { assertMayAct, withDevice } from "./class-seats";
import type { Context } from "./formats/format";
import { formatOf } from "./formats/index";
import { type Holder, NOBODY } from "./holder";
import { decideForHost } from "./host";
import { joinedPlayer, playerOf } from "./players";
import { withReceipt } from "./receipts";
import { assertAdmitted, seatOf, withRoomFor } from "./seats";
import { type Game, type World, withPlayers, withSeats } from "./state";
import { viewFor } from "./view";

function wasHandled({ game, seat }: Context, id: string): boolean {
  return (
    seat.receipts.includes(id) ||
    seat.players.some((player) => playerOf(game, player)?.receipts.includes(id))
  );
}

/** Notes the command's id in a record that is being written anyway, so a guess stays one row. */
function noteHandled(next: Game, { game, seat, world }: Context, { id }: Command): Game {
  const moved = playerOf(
    next,
    seat.players.find((each) => playerOf(next, each) !== playerOf(game, each)),
  );
  const own = seatOf(next, seat.holder);
  const onOwnBoard = moved && moved.round !== playerOf(game, moved.id)?.round && own === seat;
  if (onOwnBoard) return withPlayers(next, withReceipt(moved, id));
  return withSeats(next, { ...withReceipt(own, id), actedAt: world.now });
}

function decide(context: Context, command: Command): Game {
  const { game, seat } = context;
  const format = formatOf(game);

  const round = format.roundNumber?.(context) ?? game.progress.dealt;
  const otherRound = command.round !== undefined && command.round !== round;
  const otherPlayer = command.by !== undefined && command.by !== seat.player;
  if (otherRound || otherPlayer) throw refusal("movedOn");
  const byHost = decideForHost(context, command);
  if (byHost) return byHost;

  if (game.progress.ended && !format.outlastsEnd?.(command)) throw refusal("ended");
  if (command.type === "looking") {
    const player = joinedPlayer(game, seat);
    if (game.settings.class?.isTest) throw refusal("testFirst");
    return withPlayers(game, { ...player, looksAtWords: command.looksAtWords });
  }
  const next = format.decide(context, command);
  if (next) return next;
  throw refusal("noSuchCommand", { format: game.settings.format, command: command.type });
}

/**
 * Carries out a command, from HTTP or a socket. The view is taken before the format advances the game,
 * so the caller sees the outcome of their own move. `hasAdvanced` says that `next` is newer than the view.
 */
export function handle(
  before: Game,
  holder: Holder,
  command: Command,
  world: World,
): { next: Game; view: View; hasAdvanced?: boolean } {
  const game = withRoomFor(before, holder);
  const format = formatOf(game);
  const context = { game, seat: seatOf(game, holder), world };
  assertAdmitted(context.seat);
  assertMayAct(game, context.seat);
  if (command.id !== undefined && wasHandled(context, command.id)) {
    return { next: game, view: viewFor(game, holder, world) };
  }

  const begun = format.ahead?.(context, command);
  const outcome = decide({ ...context, game: begun ?? game }, command);
  const isUnchanged = changesNothing(begun ?? game, outcome);
  // A command that changes nothing is safe to repeat, so not even its id is written.
  const decided = isUnchanged
    ? { ...before, output: outcome.output }
    : noteHandled(outcome, context, command);
  const placed = withDevice(decided, world.browser, command.type === "leave" ? NOBODY : holder);
  const settled = format.settle?.(placed, world) ?? placed;
  const view = viewFor((isUnchanged && begun) || settled, holder, world);
  const { slip, told } = settled.output;
  if (slip) Object.assign(view, { slip, note: SLIPS[slip.key](slip.letter) });
  if (told) view.told = told;
  const next = format.advance?.(settled, world) ?? settled;
  return { next, view, hasAdvanced: next !== settled };
}

function isSame(record: unknown, other: unknown): boolean {
  return record === other || JSON.stringify(record) === JSON.stringify(other);
}

/** A record that was made anew with the same contents is no change. */
function changesNothing(game: Game, next: Game): boolean {
  const { finished, words, erasedPlayers } = next.output;
  if (finished.length > 0 || words || erasedPlayers) return false;
  return (
    // Rounds first and by identity, so that a guess needs no JSON.
    next.players.every((player, at) => player.round === game.players[at]?.round) &&
    next.players.every((player, at) => isSame(player, game.players[at])) &&
    isSame(next.progress, game.progress) &&
    (next.seats === game.seats ||
      (next.seats.size >= game.seats.size &&
        [...next.seats.values()].every((seat) => isSame(seat, seatOf(game, seat.holder)))))
  );
}
