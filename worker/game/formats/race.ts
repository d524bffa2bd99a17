import { LIMITS } from "../../common/limits";
import type { Command } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import {
  assertRoomForRound,
  type Board,
  inPlay,
  isLastWord,
  playOn,
  record,
  stopBoard,
} from "../boards";
import { draw } from "../deck";
import { type Joining, join } from "../joining";
import { hasPlayed, playerOf, roster } from "../players";
import { takeOut } from "../removal";
import { abandon, isTouched, startRound } from "../round";
import { assertHost, union } from "../seats";
import {
  type Game,
  type Seat,
  type World,
  withPlayers,
  withProgress,
  withSeats,
  withStage,
} from "../state";
import type { Context, Format } from "./format";
import { hasFinished, headcount, isWaitedFor, roundOf, type Stage, sitsOut } from "./race-stage";
import { view } from "./race-view";

function touchedBoards(game: Game<Stage>): Board[] {
  return roster(game).flatMap((player) => {
    const round = roundOf(game.progress.stage, player);
    return round && isTouched(round) ? { player, round } : [];
  });
}

/** Closing writes no player: a board left open is simply read as unfinished from then on. */
function close(game: Game<Stage>, world: World): Game<Stage> {
  if (!game.progress.stage.open) return game;
  const boards = touchedBoards(game)
    .map(({ player, round }) => ({ player, round: abandon(round, "closed", world.now) }))
    .sort((a, b) => a.round.movedAt - b.round.movedAt);
  const won = boards.filter(({ round }) => round.status === "won").length;
  const absent = boards.filter(({ player }) => !isWaitedFor(game.progress.stage, player)).length;
  return withStage(record(game, boards), {
    open: false,
    tally: { won, of: headcount(game).players + absent },
  });
}

function deal(before: Game<Stage>, world: World): Game<Stage> {
  if (isLastWord(before.settings, before.progress.dealt)) throw refusal("noMoreWords");
  const { entry, language, game } = draw(close(before, world), world);
  assertRoomForRound(game.finishedCount);
  const blank = startRound(game.progress.dealt, entry, language, world.now, game.settings.accents);
  const last = game.progress.stage.blank?.word;
  return withStage(game, {
    blank,
    open: true,
    previousWord: last === entry.word ? undefined : last,
    boardHolders: {},
    sittingOut: [],
  });
}

/** Nobody is left to finish the board of a name that its browser has left, so the word does not wait for it. */
function stepAway(game: Game<Stage>, seat: Seat): Game<Stage> {
  const last = playerOf(game, seat.player);
  if (!last) return game;
  const { open, boardHolders } = game.progress.stage;
  const next = withPlayers(game, { ...last, away: true });
  return open ? withStage(next, { boardHolders: { [seat.id]: last.id, ...boardHolders } }) : next;
}

/** A browser has one board for each word, or spare names could find the word for the real one. */
function play(context: Context<Stage>, joining: Joining): Game<Stage> {
  const { seat } = context;
  const { player, game: joined } = join(context, joining);
  if (player.id === seat.player) return context.game;
  const game = withPlayers(stepAway(joined, seat), { ...player, away: false });
  const { open, boardHolders, sittingOut } = game.progress.stage;
  const isSpare = open && (boardHolders[seat.id] ?? player.id) !== player.id;
  return isSpare ? withStage(game, { sittingOut: union(sittingOut, [player.id]) }) : game;
}

/** A name that has not played leaves no trace. */
function leave({ game, seat }: Context<Stage>): Game<Stage> {
  const player = playerOf(game, seat.player);
  if (!player) throw refusal("notJoined");
  const round = roundOf(game.progress.stage, player);
  // A board that was never touched gives nothing away, so the next name may have one.
  const away =
    round && isTouched(round) ? stepAway(game, seat) : withPlayers(game, { ...player, away: true });
  const left = withSeats(away, { ...seat, player: null });
  return hasPlayed(player) ? left : takeOut(left, [player.id], false);
}

function ownBoard(context: Context<Stage>): Board {
  const { game, seat, world } = context;
  const player = playerOf(game, seat.player);
  if (!player) throw refusal("notJoined");
  const { stage } = game.progress;
  if (sitsOut(context)) throw refusal("sitsOut");
  const round = stage.open ? roundOf(stage, player) : null;
  const board = inPlay(round ? { player, round } : undefined);
  const nearlyFull = game.finishedCount + game.players.length >= LIMITS.rounds;
  if (nearlyFull && !isTouched(board.round)) {
    assertRoomForRound(game.finishedCount + touchedBoards(game).length);
  }
  return game.settings.class
    ? { player, round: { begunOn: world.browser, ...board.round } }
    : board;
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, seat, world } = context;
  switch (command.type) {
    case "play":
      return play(context, command);
    case "leave":
      return leave(context);
    case "guess":
    case "solve":
    case "hint":
      return playOn(game, ownBoard(context), command, world.now);
    case "skip":
      return stopBoard(game, ownBoard(context), "gaveUp", world.now);
    case "deal":
      assertHost(seat);
      return deal(command.lock ? withProgress(game, { locked: true }) : game, world);
    case "close":
      assertHost(seat);
      return close(game, world);
    default:
      return undefined;
  }
}

/** The host deals one word to all, each on a private board. */
export const race: Format<"race", Stage> = {
  resultsArePublic: false,
  sendsEveryGuess: false,
  devicesAreShared: false,
  keepsWords: true,
  opening: () => ({
    dealt: 0,
    stage: { blank: null, open: false, boardHolders: {}, sittingOut: [] },
  }),
  roundNumber: ({ game }) => game.progress.dealt,
  decide,
  view,
  end: close,
  moveOn: close,
  unite(game, old, united) {
    return old.player === united.player ? game : stepAway(game, old);
  },
  merge(game, duplicate, real) {
    const { boardHolders, sittingOut } = game.progress.stage;
    const holders = Object.entries(boardHolders).map(([seat, id]) => [
      seat,
      id === duplicate ? real : id,
    ]);
    return withStage(game, {
      boardHolders: Object.fromEntries(holders),
      sittingOut: sittingOut.filter((id) => id !== real || sittingOut.includes(duplicate)),
    });
  },
  settle(game, world) {
    const { players, finished } = headcount(game);
    return players > 0 && finished === players ? close(game, world) : game;
  },
  describe({ progress: { stage } }, player) {
    if (!stage.open || !isWaitedFor(stage, player)) return { state: "waiting" };
    return { state: hasFinished(stage, player) ? "finished" : "playing" };
  },
};
