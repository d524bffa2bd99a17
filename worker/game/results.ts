import type { Result } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { FORMATS } from "./formats";
import { assertAdmitted, seatOf } from "./players";
import type { FinalRound, Game } from "./state";

/** A result with what only a file holds. */
export interface SavedRound extends Result {
  guesses: string;
  finishedAt: number;
}

function seesEveryone(game: Game, browser: string): boolean {
  const seat = seatOf(game, browser);
  assertAdmitted(seat);
  return seat.host || FORMATS[game.settings.format].allWatch;
}

function toResult(game: Game, { player, word, clue, status, misses }: FinalRound): Result {
  const name = game.players.get(player)?.name ?? "";
  return { name, word, clue, status, incorrectCount: misses.length };
}

export function resultsFor(game: Game, browser: string, rounds: FinalRound[]): Result[] {
  const { player } = seatOf(game, browser);
  const visible = seesEveryone(game, browser) ? rounds : rounds.filter((r) => r.player === player);
  return visible.map((round) => toResult(game, round));
}

export function roundsToSave(game: Game, browser: string, rounds: FinalRound[]): SavedRound[] {
  if (!seesEveryone(game, browser)) {
    throw new Refusal("not_host", "Only the host can save the results of this game.");
  }
  if (game.finishedCount === 0) {
    throw new Refusal("nothing_to_save", "There is nothing to save yet. Finish a round first.");
  }
  return rounds.map((round) => {
    const { name, word, status, incorrectCount } = toResult(game, round);
    const { guesses, finishedAt } = round;
    return { name, word, status, incorrectCount, guesses, finishedAt };
  });
}
