import type { Entry } from "#common/lists/entry";
import { scores } from "#common/protocol/rules";
import type { Board } from "../boards";
import { playerOf } from "../players";
import type { Round } from "../round";
import { RULES } from "../rules/index";
import type { Game, Player, Seat } from "../state";
import type { Context } from "./format";

export interface Stage {
  /** The word in play as an untouched board. A player gets a copy at their first guess. */
  blank: Round | null;
  open: boolean;
  previousWord?: string;
  /** How the last word went, as it closed. */
  tally?: { won: number; of: number };
  /** By seat, for browsers that have changed name during this word: whose board each has had. */
  boardHolders: Record<number, number>;
  /** Those browsers' other players, who must wait for the next word. */
  sittingOut: number[];
  /** The words that closed before anyone had made a move, and so are in no result. */
  untouched?: Entry[];
}

/** A device has one board for each word, so a player who comes to it second sits that word out. */
type Presence = "playing" | "sitting out" | "away" | "absent";

export function roundOf({ blank }: Stage, player: Player): Round | null {
  return player.round?.number === blank?.number ? player.round : blank;
}

/** Every player's board for the open or last word, those of removed players included. */
export function boardsIn({ players, progress }: Game<Stage>): Board[] {
  return players.flatMap((player) => {
    const round = roundOf(progress.stage, player);
    return round ? { player, round } : [];
  });
}

export function hasFinished(stage: Stage, player: Player): boolean {
  return (roundOf(stage, player)?.status ?? "playing") !== "playing";
}

/** Cached by the seats map, which a guess never replaces. */
const actingSeats = new WeakMap<Game["seats"], Map<number | null, Seat>>();

function seatsByPlayer({ seats }: Game): Map<number | null, Seat> {
  // Of two seats that act for one player, the one whose page is there speaks for them.
  const byPresence = (a: Seat, b: Seat): number =>
    Number(b.page === "gone") - Number(a.page === "gone");
  const byPlayer =
    actingSeats.get(seats) ??
    new Map([...seats.values()].sort(byPresence).map((seat) => [seat.player, seat]));
  actingSeats.set(seats, byPlayer);
  return byPlayer;
}

/** In a class: the devices on which someone has begun the open word. */
function devicesInUse({ settings, players, progress: { stage } }: Game<Stage>): Set<unknown> {
  return new Set(
    settings.class && stage.open ? players.map((player) => roundOf(stage, player)?.begunOn) : [],
  );
}

/** Whether each player can act on this word. The word waits only for those who are "playing". */
export function presenceIn(game: Game<Stage>): (player: Player) => Presence {
  const { stage } = game.progress;
  const [seats, inUse] = [seatsByPlayer(game), devicesInUse(game)];
  return (player) => {
    const seat = seats.get(player.id);
    if (!seat) return "absent";
    if (seat.page === "gone") return "away";
    if (stage.sittingOut.includes(player.id)) return "sitting out";
    if (!player.pupil) return "playing";
    if (!seat.devices?.length) return "absent";
    const hasBoard =
      roundOf(stage, player)?.begunOn || seat.devices.some((device) => !inUse.has(device));
    return hasBoard ? "playing" : "sitting out";
  };
}

/** Counted without building a list, since every answer carries it. */
export function headcount(game: Game<Stage>): { players: number; finished: number } {
  const presenceOf = presenceIn(game);
  const count = { players: 0, finished: 0 };
  for (const player of game.players) {
    if (presenceOf(player) !== "playing") continue;
    count.players += 1;
    if (hasFinished(game.progress.stage, player)) count.finished += 1;
  }
  return count;
}

/** Whether the caller must sit the open word out, on the device that they are calling from. */
export function sitsOut({ game, seat, world }: Context<Stage>): boolean {
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  if (!stage.open || !player) return false;
  if (stage.sittingOut.includes(player.id)) return true;
  return !roundOf(stage, player)?.begunOn && devicesInUse(game).has(world.browser);
}

/** Their page shows how the word is spelt, and they have yet to copy it. */
export function isCopying(
  { progress: { stage }, settings }: Game<Stage>,
  { round }: Player,
): boolean {
  if (!round || round.number !== stage.blank?.number || !RULES[settings.rules].writing)
    return false;
  const isShown = !stage.open || round.status === "won";
  return isShown && !round.isCopied && !scores(round, settings.rules);
}
