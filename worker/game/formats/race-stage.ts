import { playerOf } from "../players";
import type { Round } from "../round";
import type { Game, Player } from "../state";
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
  /** Their other names, which play from the next word. */
  sittingOut: number[];
}

export function roundOf({ blank }: Stage, player: Player): Round | null {
  return player.round?.number === blank?.number ? player.round : blank;
}

export function hasFinished(stage: Stage, player: Player): boolean {
  return (roundOf(stage, player)?.status ?? "playing") !== "playing";
}

export function isWaitedFor({ sittingOut }: Stage, { id, removed, away }: Player): boolean {
  return !removed && !away && !sittingOut.includes(id);
}

/** Counted without building a list, since every answer carries it. */
export function headcount({ players, progress }: Game<Stage>): {
  players: number;
  finished: number;
} {
  const count = { players: 0, finished: 0 };
  for (const player of players) {
    if (!isWaitedFor(progress.stage, player)) continue;
    count.players += 1;
    if (hasFinished(progress.stage, player)) count.finished += 1;
  }
  return count;
}

export function sitsOut({ game, seat, world }: Context<Stage>): boolean {
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  if (!stage.open || !player) return false;
  if (stage.sittingOut.includes(player.id)) return true;
  if (!game.settings.class) return false;
  // A class's seats are its pupils', so there it is the boards that say which browser they are on.
  const begunHere = (other: Player): boolean => roundOf(stage, other)?.begunOn === world.browser;
  return !roundOf(stage, player)?.begunOn && game.players.some(begunHere);
}
