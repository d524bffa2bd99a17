import { keyboardFor } from "#common/lists/entry";
import { IDLE_SECONDS, LIMITS } from "#common/protocol/limits";
import { pick } from "#common/protocol/pick";
import { refusal } from "#common/protocol/refusal";
import type { Command, FormatView, SetWordNews, Side } from "#common/protocol/views";
import {
  assertRoomForRound,
  type Board,
  boardOf,
  boardView,
  closeRounds,
  endBoard,
  inPlay,
  onOwnBoard,
  untilIdle,
} from "../boards";
import { blankPlayer, named, playerOf } from "../players";
import { isTouched } from "../round";
import { actFor, assertUnlocked, seatsHolding } from "../seats";
import { howItWent, roundOnSetWord, wordSetBy } from "../set-word";
import {
  type Game,
  type Player,
  type Seat,
  withPlayers,
  withProgress,
  withSeats,
  withStage,
} from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** Who has the current or last word to guess. */
  guesser: Side;
  /** The browser that set it, which alone may change it. */
  setOn?: string;
  /** Browsers that were passed to the other player, with the side that each is now on. The latest is last. */
  handedOver: [browser: string, side: Side][];
}

const otherThan = (side: Side): Side => (side === 1 ? 2 : 1);

function playerOn(game: Game, side: Side): Player {
  return playerOf(game, side) ?? blankPlayer(side, "");
}

function current(game: Game<Stage>): Board | undefined {
  return boardOf(playerOn(game, game.progress.stage.guesser));
}

function isBegun(game: Game<Stage>): boolean {
  const round = current(game)?.round;
  return round !== undefined && isTouched(round);
}

/** The host is the first side, and the second is anyone's until someone has taken it. */
function sideOf({ game, seat, world: { browser } }: Context<Stage>): Side | undefined {
  const handedOver = new Map(game.progress.stage.handedOver).get(browser);
  if (handedOver && (seat.player || seat.host)) return handedOver;
  if (seat.player) return seat.player === 1 ? 1 : 2;
  if (seat.host) return 1;
  const isTaken = seatsHolding(game, [2]).length > 0 || game.finishedCount > 0 || isBegun(game);
  return isTaken ? undefined : 2;
}

/** The first side that a person takes holds on all their devices. Switching sides affects only this browser. */
function takeSide(context: Context<Stage>, side: Side): Game<Stage> {
  const { game, seat, world } = context;
  if (!seat.player && !(seat.host && side === 2)) {
    assertUnlocked(game, seat);
    // Whoever was lent a device for this side now has their own, so it goes back to its owner.
    const handedOver = game.progress.stage.handedOver.filter(([, lent]) => lent !== side);
    return withSeats(withStage(game, { handedOver }), actFor(seat, playerOn(game, side)));
  }
  if (sideOf(context) === side) return game;
  const others = game.progress.stage.handedOver.filter(([browser]) => browser !== world.browser);
  return withStage(game, {
    handedOver: [...others.slice(1 - LIMITS.linkedBrowsers), [world.browser, side]],
  });
}

function requireSide(context: Context<Stage>): Side {
  const side = sideOf(context);
  if (!side) throw refusal("noSide");
  return side;
}

function ownBoard(context: Context<Stage>): Board {
  const [side, board] = [requireSide(context), inPlay(current(context.game))];
  if (side !== board.player.id) throw refusal("ownWord");
  return board;
}

/** A word that has had no guess can be replaced by its setter. */
function setWord(
  context: Context<Stage>,
  command: Extract<Command, { type: "set-word" }>,
): Game<Stage> {
  const side = requireSide(context);
  const game = takeSide(context, side);
  const { settings, progress } = game;
  const guesser = otherThan(side);
  const { browser } = context.world;
  if (current(game)?.round.status === "playing") {
    if (progress.stage.guesser === side || progress.stage.setOn !== browser)
      throw refusal("wordAlreadySet");
    if (isBegun(game)) throw refusal("wordIsBegun");
  }
  assertRoomForRound(game.finishedCount);
  const set = wordSetBy(command, settings, keyboardFor(command.word, settings.language));
  const dealt = progress.dealt + 1;
  const round = roundOnSetWord(dealt, set, settings, context.world);
  const { from } = command;
  const setter = from ? named(game, playerOn(game, side), from) : playerOn(game, side);
  const next = withPlayers(game, setter, { ...playerOn(game, guesser), round });
  return withStage(withProgress(next, { dealt }), { guesser, setOn: browser });
}

/** For a setter whose word has been begun, and so cannot be changed: how long until they may give up on its guesser. */
function skippableIn(context: Context<Stage>): number | undefined {
  const { game, world } = context;
  const board = current(game);
  const isSetter = sideOf(context) === otherThan(game.progress.stage.guesser);
  if (board?.round.status !== "playing" || !isBegun(game) || !isSetter) return undefined;
  return untilIdle(board, world.now);
}

/** A lock leaves each side to the first who took it. */
function settle(game: Game<Stage>): Game<Stage> {
  if (!game.progress.locked) return game;
  const seats = [...game.seats.values()].sort((a, b) => a.id - b.id);
  const sideIn = ({ player, host }: Seat): number | null => player ?? (host ? 1 : null);
  const later = seats.filter(
    (seat) =>
      !seat.host && seat.player && seats.find((other) => sideIn(other) === seat.player) !== seat,
  );
  return later.length > 0
    ? withSeats(game, ...later.map((seat) => ({ ...seat, player: null, players: [] })))
    : game;
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, world } = context;
  const wait = command.type === "skip" ? skippableIn(context) : undefined;
  if (wait) throw refusal("mayNotSkip", { seconds: IDLE_SECONDS });
  if (wait === 0) return endBoard(game, inPlay(current(game)), "skippedAsIdle", world.now);
  if (command.type === "set-word") return setWord(context, command);
  if (command.type === "take-side") return takeSide(context, command.side);
  const next = onOwnBoard(game, command, world, () => ownBoard(context));
  // A newcomer's first move seats them on the guessing side.
  return next && takeSide({ ...context, game: next }, game.progress.stage.guesser);
}

function view(context: Context<Stage>): FormatView<"challenge"> {
  const { game, world } = context;
  const { guesser, setOn, handedOver } = game.progress.stage;
  const scoreOf = (side: Side) => pick(playerOn(game, side), "name", "won");
  return {
    format: "challenge",
    round: boardView(current(game), game),
    listUsedUp: false,
    challenge: {
      sides: { 1: scoreOf(1), 2: scoreOf(2) },
      guesser,
      side: sideOf(context),
      isShared: new Map(handedOver).has(world.browser) || undefined,
      wasSetHere: setOn === world.browser || undefined,
      skippableIn: skippableIn(context),
    },
  };
}

function setWordNews(context: Context<Stage>): SetWordNews | undefined {
  const { game } = context;
  const { guesser } = game.progress.stage;
  const board = current(game);
  if (!board || game.progress.ended) return undefined;
  const { round } = board;
  const from = playerOn(game, otherThan(guesser)).name || undefined;
  // A link's preview, which has no browser, is for whoever has the word to guess.
  const side = context.world.browser ? sideOf(context) : guesser;
  if (!side) return undefined;
  if (side === guesser) return { kind: round.status === "playing" ? "waits" : "owed", from };
  return isTouched(round) ? howItWent(board, game.settings) : undefined;
}

/** Two people set each other words, on one link. Each is nameless until they have set one. */
export const challenge: Format<"challenge", Stage> = {
  resultsArePublic: true,
  sendsEveryGuess: true,
  hasFixedPlayers: true,
  opening: () => ({
    stage: { guesser: 2, handedOver: [] },
    players: [blankPlayer(1, ""), blankPlayer(2, "")],
  }),
  decide,
  settle,
  view,
  setWordNews,
  end: closeRounds,
};
