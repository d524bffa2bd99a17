import type { Result } from "../common/protocol";
import { refusal } from "../common/refusal";
import { formatOf } from "./formats";
import { ownerOf } from "./players";
import { lettersIn, missesIn } from "./round";
import { assertAdmitted, seatOf } from "./seats";
import type { FinalRound, Game } from "./state";

/** A result with what only a file holds. */
export interface SavedRound extends Omit<Result, "clue"> {
  guesses: string;
  finishedAt: number;
}

function seesEveryone(game: Game, browser: string): boolean {
  const seat = seatOf(game, browser);
  assertAdmitted(seat);
  return seat.host || formatOf(game).resultsArePublic;
}

function toResult(game: Game, { player, word, clue, status, moves }: FinalRound): Result {
  const name = ownerOf(game, player)?.name ?? "";
  return { name, word, clue, status, incorrectCount: missesIn(moves).length };
}

export function resultsFor(game: Game, browser: string, rounds: Iterable<FinalRound>): Result[] {
  const everyone = seesEveryone(game, browser);
  const { player } = seatOf(game, browser);
  const results: Result[] = [];
  for (const round of rounds) {
    if (everyone || ownerOf(game, round.player)?.id === player) results.push(toResult(game, round));
  }
  return results;
}

export function roundsToSave(
  game: Game,
  browser: string,
  rounds: Iterable<FinalRound>,
): SavedRound[] {
  if (!seesEveryone(game, browser)) throw refusal("onlyHostSaves");
  if (game.finishedCount === 0) throw refusal("nothingToSave");
  return Array.from(rounds, (round) => {
    const { name, word, status, incorrectCount } = toResult(game, round);
    const guesses = lettersIn(round.moves).join("");
    return { name, word, status, incorrectCount, guesses, finishedAt: round.finishedAt };
  });
}
