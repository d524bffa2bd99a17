import { LIMITS } from "../../common/limits";
import type { Command, FormatView, RoundView } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { assertRoomForRound, type Board, giveUp, guessOn, inPlay, record } from "../boards";
import { draw, isUsedUp } from "../deck";
import { leaders } from "../leaders";
import { join, playerOf, roster } from "../players";
import { abandon, type Round, startRound, uncoveredShare } from "../round";
import { roundView } from "../round-view";
import { assertHost } from "../seats";
import { type Game, type Player, type World, withPlayers, withStage } from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** The word in play as an untouched board. A player gets a copy at their first guess. */
  blank: Round | null;
  open: boolean;
  previousWord?: string;
}

function roundOf({ blank }: Stage, player: Player): Round | null {
  return player.round?.number === blank?.number ? player.round : blank;
}

function hasFinished(stage: Stage, player: Player): boolean {
  return (roundOf(stage, player)?.status ?? "playing") !== "playing";
}

/** Counted without building a list, since every answer carries it. */
function headcount({ players, progress }: Game<Stage>): { players: number; finished: number } {
  const count = { players: 0, finished: 0 };
  for (const player of players) {
    if (player.removed || player.away) continue;
    count.players += 1;
    if (hasFinished(progress.stage, player)) count.finished += 1;
  }
  return count;
}

function guessedBoards(game: Game<Stage>): Board[] {
  return roster(game).flatMap((player) => {
    const round = roundOf(game.progress.stage, player);
    return round?.moves.length ? { player, round } : [];
  });
}

/** Closing writes no player: a board left open is simply read as unfinished from then on. */
function close(game: Game<Stage>, world: World): Game<Stage> {
  if (!game.progress.stage.open) return game;
  const boards = guessedBoards(game)
    .map(({ player, round }) => ({ player, round: abandon(round, world.now) }))
    .sort((a, b) => a.round.movedAt - b.round.movedAt);
  return withStage(record(game, boards), { open: false });
}

function deal(before: Game<Stage>, world: World): Game<Stage> {
  const { entry, language, game } = draw(close(before, world), world);
  assertRoomForRound(game.finishedCount);
  const blank = startRound(game.progress.dealt, entry, language, world.now);
  const last = game.progress.stage.blank?.word;
  return withStage(game, {
    blank,
    open: true,
    previousWord: last === entry.word ? undefined : last,
  });
}

function play({ game: before, seat, world }: Context<Stage>, name: string): Game<Stage> {
  const { player, game } = join(before, seat, name, { numberTwins: true, random: world.random });
  if (player.id === seat.player) return before;
  // Nobody is left to finish the board of the name this browser had, so the word does not wait for it.
  const last = playerOf(game, seat.player);
  const left = last ? [{ ...last, away: true }] : [];
  return withPlayers(game, ...left, { ...player, away: false });
}

function ownBoard({ game, seat }: Context<Stage>): Board {
  const player = playerOf(game, seat.player);
  if (!player) throw refusal("notJoined");
  const { stage } = game.progress;
  const round = stage.open ? roundOf(stage, player) : null;
  return inPlay(round ? { player, round } : undefined);
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, seat, world } = context;
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "guess": {
      const board = ownBoard(context);
      const nearlyFull = game.finishedCount + game.players.length >= LIMITS.rounds;
      if (nearlyFull && board.round.moves.length === 0) {
        assertRoomForRound(game.finishedCount + guessedBoards(game).length);
      }
      return guessOn(game, board, command.letter, world.now);
    }
    case "skip":
      return giveUp(game, ownBoard(context), world.now);
    case "deal":
      assertHost(seat);
      return deal(game, world);
    case "close":
      assertHost(seat);
      return close(game, world);
    default:
      return undefined;
  }
}

function ownRound({ game, seat }: Context<Stage>): RoundView | null {
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  const round = player && roundOf(stage, player);
  if (!player || !round) return null;
  // Whoever lost early must not learn the word while the others still guess.
  return stage.open
    ? roundView(round, player.name, game.settings, round.status === "won")
    : roundView(abandon(round, 0), player.name, game.settings);
}

/** From 0 to 100, with a finished board counted as complete. */
function classProgress(game: Game<Stage>): number {
  const { stage } = game.progress;
  const shares = roster(game)
    .filter((player) => !player.away)
    .map((player) => {
      const round = roundOf(stage, player);
      if (!round || !stage.blank) return 0;
      return round.status === "playing" ? uncoveredShare(round, stage.blank) : 1;
    });
  return Math.round((100 * shares.reduce((sum, share) => sum + share, 0)) / (shares.length || 1));
}

function view(context: Context<Stage>): FormatView<"race"> {
  const { game, seat } = context;
  const { blank, open, previousWord } = game.progress.stage;
  return {
    format: "race",
    round: ownRound(context),
    listUsedUp: !open && isUsedUp(game),
    race: {
      open,
      board: blank && roundView(blank, "", game.settings, !open),
      previousWord,
      ...headcount(game),
      progress: seat.host ? classProgress(game) : undefined,
      leaders: seat.host && !open ? leaders(roster(game)) : undefined,
    },
  };
}

/** The host deals one word to all, each on a private board. */
export const race: Format<"race", Stage> = {
  resultsArePublic: false,
  sendsEveryGuess: false,
  devicesAreShared: false,
  keepsWords: true,
  opening: () => ({ dealt: 0, stage: { blank: null, open: false } }),
  roundNumber: ({ game }) => game.progress.dealt,
  decide,
  view,
  end: close,
  settle(game, world) {
    const { players, finished } = headcount(game);
    return players > 0 && finished === players ? close(game, world) : game;
  },
  describe({ progress: { stage } }, player) {
    if (!stage.open || player.away) return { state: "waiting" };
    return { state: hasFinished(stage, player) ? "finished" : "playing" };
  },
};
