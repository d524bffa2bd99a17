import { LIMITS } from "../common/limits";
import type { Command, View } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { thousands } from "../common/text";
import { FORMATS } from "./formats";
import type { Context, Format } from "./formats/format";
import { decideForHost } from "./host";
import { assertAdmitted, seatOf } from "./players";
import { apply, type Change, combine, type Game, type Seat, type World } from "./state";
import { viewFor } from "./view";

/** Enough to cover the longest round. */
const RECEIPTS_KEPT = 150;

function wasHandled({ game, seat }: Context, id: string): boolean {
  return (
    seat.receipts.includes(id) ||
    seat.players.some((player) => game.players.get(player)?.receipts.includes(id))
  );
}

/** Notes the command's id in a record that is being written anyway, so a guess stays one row. */
function withReceipt(change: Change, { seat, world }: Context, { type, id }: Command): Change {
  const noted = ({ receipts }: { receipts: string[] }): string[] =>
    id === undefined ? receipts : [...receipts.slice(1 - RECEIPTS_KEPT), id];
  if (type === "guess") {
    return { ...change, players: change.players?.map((p) => ({ ...p, receipts: noted(p) })) };
  }
  const own: Seat = change.seats?.find(({ id }) => id === seat.id) ?? seat;
  return combine(change, { seats: [{ ...own, receipts: noted(own), actedAt: world.now }] });
}

function decide(context: Context, format: Format, command: Command): Change {
  const { game, seat } = context;
  if (seat.id > LIMITS.browsers) {
    const message = `A game holds ${thousands(LIMITS.browsers)} browsers. Start another game.`;
    throw new Refusal("limit", message);
  }
  const otherRound = command.round !== undefined && command.round !== format.roundNumber(context);
  const otherPlayer = command.by !== undefined && command.by !== seat.player;
  if (otherRound || otherPlayer) {
    throw new Refusal("moved_on", "Play has moved on. Look at the board and try again.");
  }
  const hostChange = decideForHost(context, format, command);
  if (hostChange) return hostChange;

  if (game.progress.ended) throw new Refusal("ended", "This game has ended. Start a new one.");
  const change = format.decide(context, command);
  if (change) return change;
  const message = `A ${game.settings.format} game has no "${command.type}" command.`;
  throw new Refusal("bad_request", message);
}

interface Handled {
  view: View;
  changes: Change[];
}

function carryOut(context: Context, format: Format, decided: Change): Handled {
  const { game, seat, world } = context;
  const changes: Change[] = [];
  const make = (change: Change | undefined): void => {
    if (!change) return;
    apply(game, change);
    changes.push(change);
  };
  make(decided);
  make(format.settle?.(context));
  const view = viewFor(game, seat.browser, world);
  view.note = decided.note;
  make(format.advance?.(context));
  return { view, changes };
}

/**
 * The one command handler, behind HTTP and the socket alike. It applies the command to `game`, and
 * returns the changes to store and the caller's view. A refusal leaves `game` as it was.
 */
export function handle(game: Game, browser: string, command: Command, world: World): Handled {
  const format = FORMATS[game.settings.format];
  const context = { game, seat: seatOf(game, browser), world };
  assertAdmitted(context.seat);
  if (command.id !== undefined && wasHandled(context, command.id)) {
    return { view: viewFor(game, browser, world), changes: [] };
  }

  const decided = withReceipt(decide(context, format, command), context, command);
  try {
    return carryOut(context, format, decided);
  } catch (cause) {
    // The game has changed by now, so this must not pass for a refusal.
    throw new Error("A command failed halfway", { cause });
  }
}
