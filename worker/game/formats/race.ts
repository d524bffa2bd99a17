import { LIMITS } from "../../common/limits";
import type { Command, FormatView, RoundView } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { assertRoomForRound, type Board, guessOn, inPlay, record, stopBoard } from "../boards";
import { draw, isUsedUp } from "../deck";
import { type Joining, join } from "../joining";
import { leaders } from "../leaders";
import { hasPlayed, playerOf, roster } from "../players";
import { takeOut } from "../removal";
import { abandon, isTouched, type Round, startRound, uncoveredShare } from "../round";
import { roundView } from "../round-view";
import { assertHost, union } from "../seats";
import {
  type Game,
  type Player,
  type Seat,
  type World,
  withPlayers,
  withProgress,
  withSeats,
  withStage,
} from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** The word in play as an untouched board. A player gets a copy at their first guess. */
  blank: Round | null;
  open: boolean;
  previousWord?: string;
  /** By seat, for browsers that have changed name during this word: whose board each has had. */
  boardHolders: Record<number, number>;
  /** Their other names, which play from the next word. */
  sittingOut: number[];
}

function roundOf({ blank }: Stage, player: Player): Round | null {
  return player.round?.number === blank?.number ? player.round : blank;
}

function hasFinished(stage: Stage, player: Player): boolean {
  return (roundOf(stage, player)?.status ?? "playing") !== "playing";
}

function isWaitedFor({ sittingOut }: Stage, { id, removed, away }: Player): boolean {
  return !removed && !away && !sittingOut.includes(id);
}

/** Counted without building a list, since every answer carries it. */
function headcount({ players, progress }: Game<Stage>): { players: number; finished: number } {
  const count = { players: 0, finished: 0 };
  for (const player of players) {
    if (!isWaitedFor(progress.stage, player)) continue;
    count.players += 1;
    if (hasFinished(progress.stage, player)) count.finished += 1;
  }
  return count;
}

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
    boardHolders: {},
    sittingOut: [],
  });
}

function sitsOut({ game, seat, world }: Context<Stage>): boolean {
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  if (!stage.open || !player) return false;
  if (stage.sittingOut.includes(player.id)) return true;
  if (!game.settings.class) return false;
  // A class's seats are its pupils', so there it is the boards that say which browser they are on.
  const begunHere = (other: Player): boolean => roundOf(stage, other)?.begunOn === world.browser;
  return !roundOf(stage, player)?.begunOn && game.players.some(begunHere);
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
      return guessOn(game, ownBoard(context), command.letter, world.now);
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

function ownRound(context: Context<Stage>): RoundView | null {
  const { game, seat } = context;
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  const round = player && roundOf(stage, player);
  if (!player || !round || sitsOut(context)) return null;
  // Whoever lost early must not learn the word while the others still guess.
  return stage.open
    ? roundView(round, player.name, game.settings, round.status === "won")
    : roundView(abandon(round, "closed", 0), player.name, game.settings);
}

/** From 0 to 100, with a finished board counted as complete. */
function classProgress(game: Game<Stage>): number {
  const { stage } = game.progress;
  const shares = roster(game)
    .filter((player) => isWaitedFor(stage, player))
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
      sitsOut: sitsOut(context) || undefined,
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
