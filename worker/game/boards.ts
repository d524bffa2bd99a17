import { LIMITS } from "../common/limits";
import { Refusal } from "../common/refusal";
import { thousands } from "../common/text";
import { abandon, guess, type Round } from "./round";
import type { Change, FinalRound, Game, Player } from "./state";

export interface Board {
  player: Player;
  round: Round;
}

export function boardOf(player: Player | undefined): Board | undefined {
  return player?.round ? { player, round: player.round } : undefined;
}

export function inPlay(board: Board | undefined): Board {
  if (board?.round.status !== "playing") {
    throw new Refusal("not_now", "No round is being played. Start one, or wait for the next word.");
  }
  return board;
}

export function assertRoomForRound(roundsSoFar: number): void {
  if (roundsSoFar >= LIMITS.rounds) {
    const message = `A game holds ${thousands(LIMITS.rounds)} rounds. Save the results and start a new game.`;
    throw new Refusal("limit", message);
  }
}

export function toFinal({ player, round }: Board): FinalRound {
  const { word, clue, status, letters, misses, movedAt } = round;
  const guesses = letters.join("");
  return { player: player.id, word, clue, status, guesses, misses, finishedAt: movedAt };
}

/** The round is kept in its player, and is not yet in the results. */
export function guessOn(game: Game, board: Board, letter: string, now: number): Change<never> {
  const { round, note } = guess(board.round, letter, game.settings, now);
  const player = { ...board.player, round };
  if (round.status === "won") {
    player.won += 1;
    player.missesInWins += round.misses.length;
  }
  return { players: [player], note };
}

export function giveUp({ player, round }: Board, now: number): Change<never> {
  return { players: [{ ...player, round: abandon(round, now) }] };
}

/** Puts the rounds that a change has ended straight into the results. */
export function finalizing(change: Change<never>): Change<never> {
  const boards = (change.players ?? []).flatMap((player) => boardOf(player) ?? []);
  const ended = boards.filter(({ round }) => round.status !== "playing");
  return { ...change, finished: ended.map(toFinal) };
}
