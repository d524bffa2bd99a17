import { LIMITS } from "../../common/limits";
import type { Command, FormatView, RoundView } from "../../common/protocol";
import { Refusal } from "../../common/refusal";
import { assertRoomForRound, type Board, giveUp, guessOn, inPlay, toFinal } from "../boards";
import { draw, isUsedUp } from "../deck";
import { leaders } from "../leaders";
import { assertHost, join, playerOf, roster } from "../players";
import { abandon, type Round, startRound, uncoveredShare } from "../round";
import { roundView } from "../round-view";
import type { Change, Game, Player } from "../state";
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
  for (const player of players.values()) {
    if (player.removed || player.away) continue;
    count.players += 1;
    if (hasFinished(progress.stage, player)) count.finished += 1;
  }
  return count;
}

function guessedBoards(game: Game<Stage>): Board[] {
  return roster(game).flatMap((player) => {
    const round = roundOf(game.progress.stage, player);
    return round?.letters.length ? { player, round } : [];
  });
}

/** Closing writes no player: a board left open is simply read as unfinished from then on. */
function close({ game, world }: Context<Stage>): Change<Stage> {
  const { progress } = game;
  if (!progress.stage.open) return {};
  const finished = guessedBoards(game)
    .map(({ player, round }) => toFinal({ player, round: abandon(round, world.now) }))
    .sort((a, b) => a.finishedAt - b.finishedAt);
  return { progress: { ...progress, stage: { ...progress.stage, open: false } }, finished };
}

function deal(context: Context<Stage>): Change<Stage> {
  const { game, world } = context;
  const closing = close(context);
  assertRoomForRound(game.finishedCount + (closing.finished?.length ?? 0));
  const { entry, progress, order } = draw(game, world);
  const blank = startRound(progress.dealt, entry, game.settings.language, world.now);
  const before = progress.stage.blank?.word;
  const previousWord = before === entry.word ? undefined : before;
  return {
    ...closing,
    progress: { ...progress, stage: { blank, open: true, previousWord } },
    order,
  };
}

function play({ game, seat, world }: Context<Stage>, name: string): Change<Stage> {
  const { player, change } = join(game, seat, name, { numberTwins: true, random: world.random });
  if (player.id === seat.player) return {};
  // Nobody is left to finish the board of the name this browser had, so the word does not wait for it.
  const before = playerOf(game, seat.player);
  const left = before ? [{ ...before, away: true }] : [];
  return { ...change, players: [...left, { ...player, away: false }] };
}

function ownBoard({ game, seat }: Context<Stage>): Board {
  const player = playerOf(game, seat.player);
  if (!player) throw new Refusal("not_yours", "Join with your name first.");
  const { stage } = game.progress;
  const round = stage.open ? roundOf(stage, player) : null;
  return inPlay(round ? { player, round } : undefined);
}

function decide(context: Context<Stage>, command: Command): Change<Stage> | undefined {
  const { game, seat, world } = context;
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "guess": {
      const board = ownBoard(context);
      const nearlyFull = game.finishedCount + game.players.size >= LIMITS.rounds;
      if (nearlyFull && board.round.letters.length === 0) {
        assertRoomForRound(game.finishedCount + guessedBoards(game).length);
      }
      return guessOn(game, board, command.letter, world.now);
    }
    case "skip":
      return giveUp(ownBoard(context), world.now);
    case "deal":
      assertHost(seat);
      return deal(context);
    case "close":
      assertHost(seat);
      return close(context);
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

function view(context: Context<Stage>): FormatView {
  const { game, seat } = context;
  const { blank, open, previousWord } = game.progress.stage;
  return {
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
export const race: Format<Stage> = {
  allWatch: false,
  selfPaced: false,
  openingStage: { blank: null, open: false },
  roundNumber: ({ game }) => game.progress.dealt,
  decide,
  view,
  withdraw: () => ({}),
  end: close,
  settle(context) {
    const { players, finished } = headcount(context.game);
    const allDone = context.game.progress.stage.open && players > 0 && finished === players;
    return allDone ? close(context) : undefined;
  },
  describe({ progress: { stage } }, player) {
    if (!stage.open || player.away) return { state: "waiting" };
    return { state: hasFinished(stage, player) ? "finished" : "playing" };
  },
};
