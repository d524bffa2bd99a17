import { refusal } from "#common/protocol/refusal";
import { goCounter, reportOf } from "#common/protocol/report";
import type { DetailedResult, Move, Report, Result, RoundStatus } from "#common/protocol/views";
import { formatOf } from "./formats/index";
import type { Holder } from "./holder";
import { ownerOf, roster } from "./players";
import { missCount, wrongLettersIn } from "./round";
import { RULES } from "./rules/index";
import { assertAdmitted, seatOf } from "./seats";
import type { FinalRound, Game, World } from "./state";

/** A result with what only a file holds. */
export interface SavedRound extends Omit<Result, "clue" | "status"> {
  /** A spelling that was right, but that no score counts, is "corrected". */
  status: RoundStatus | "corrected";
  guesses: string;
  finishedAt: number;
}

function seesEveryone(game: Game, holder: Holder): boolean {
  const seat = seatOf(game, holder);
  assertAdmitted(seat);
  return seat.host || formatOf(game).resultsArePublic === true;
}

function toResult(game: Game, round: FinalRound): DetailedResult {
  const { player, word, clue, status, moves } = round;
  const { id = player, name = "" } = ownerOf(game, player) ?? {};
  // Every score counts a player's first round at each place.
  const place = formatOf(game).placeInList?.(game, round) ?? round.number;
  const [incorrectCount, misses] = [missCount(moves), wrongLettersIn(moves)];
  const result = { name, word, clue, status, incorrectCount, player: id, place, misses };
  return { ...result, ...RULES[game.settings.rules].writing?.(round) };
}

/** One at a time, since with long clues they may not all fit in memory. */
function* resultsIn(game: Game, rounds: Iterable<FinalRound>): Generator<DetailedResult> {
  for (const round of rounds) yield toResult(game, round);
}

export function resultsFor(
  game: Game,
  holder: Holder,
  rounds: Iterable<FinalRound>,
): DetailedResult[] {
  const everyone = seesEveryone(game, holder);
  const { player } = seatOf(game, holder);
  const shown: DetailedResult[] = [];
  for (const round of rounds)
    if (everyone || ownerOf(game, round.player)?.id === player) shown.push(toResult(game, round));
  return shown;
}

export function reportFor(game: Game, rounds: Iterable<FinalRound>): Report {
  return reportOf(roster(game), resultsIn(game, rounds));
}

function written(move: Move): string {
  if (move.kind === "solve") return `[${move.word}]`;
  return move.kind === "hint" ? `(${move.letter})` : move.letter;
}

/** The first `skipped` rounds are in the file already. */
export function roundsToSave(
  game: Game,
  holder: Holder,
  skipped: number,
  world: World,
): SavedRound[] {
  if (!seesEveryone(game, holder)) throw refusal("onlyHostSaves");
  if (game.finishedCount === game.progress.erased) throw refusal("nothingToSave");
  const goOf = goCounter();
  if (RULES[game.settings.rules].writing)
    for (const round of world.finalRounds(0, skipped)) goOf(toResult(game, round));
  return Array.from(world.finalRounds(skipped), (round) => {
    const result = toResult(game, round);
    const { name, word, status, incorrectCount, spelt } = result;
    const isCounted = spelt === undefined || (goOf(result) === 1 && spelt);
    return {
      name,
      word,
      status: status === "won" && !isCounted ? "corrected" : status,
      incorrectCount,
      guesses: round.moves.map(written).join(""),
      finishedAt: round.finishedAt,
    };
  });
}
