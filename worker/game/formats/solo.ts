import { scores } from "#common/protocol/rules";
import type { Command, FormatView } from "#common/protocol/views";
import {
  type Board,
  boardOf,
  boardView,
  closeRounds,
  inPlay,
  isLastWord,
  onOwnBoard,
} from "../boards";
import { dealRound } from "../deck";
import { blankPlayer } from "../players";
import { actFor } from "../seats";
import { type Game, withPlayers, withSeats, withStage } from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** The wins in a row before the current word. */
  runBefore: number;
}

function current({ players }: Game): Board | undefined {
  return boardOf(players[0]);
}

function runOf(game: Game<Stage>): number {
  const [round, { runBefore }] = [current(game)?.round, game.progress.stage];
  if (!round || round.status === "playing") return runBefore;
  return scores(round, game.settings.rules) ? runBefore + 1 : 0;
}

function nextWord({ game: before, seat, world }: Context<Stage>): Game<Stage> {
  if (current(before)?.round.status === "playing") return before;
  const [game, round] = dealRound(withStage(before, { runBefore: runOf(before) }), world);
  const player = { ...(game.players[0] ?? blankPlayer(1, "")), round };
  return withSeats(withPlayers(game, player), actFor(seat, player));
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, world } = context;
  if (command.type === "play") return nextWord(context);
  return onOwnBoard(game, command, world, () => inPlay(current(game)));
}

function view({ game }: Context<Stage>): FormatView<"solo"> {
  const { settings, progress } = game;
  const board = current(game);
  return {
    format: "solo",
    round: boardView(board, game),
    listUsedUp: board?.round.status !== "playing" && isLastWord(settings, progress.dealt),
    solo: { run: runOf(game), runBefore: progress.stage.runBefore, date: settings.date },
  };
}

/** One person's own game: today's word, or a quick game. It asks for no name. */
export const solo: Format<"solo", Stage> = {
  sendsEveryGuess: true,
  isPrivate: true,
  hasFixedPlayers: true,
  opening: () => ({ stage: { runBefore: 0 } }),
  decide,
  view,
  end: closeRounds,
};
