import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { scores } from "#common/protocol/rules";
import type { Command } from "#common/protocol/views";
import { assertRoomForRound, type Board, inPlay, playOn, record, stopBoard, tell } from "../boards";
import { dealRound } from "../deck";
import { type Joining, join } from "../joining";
import { hasPlayed, joinedPlayer, playerOf } from "../players";
import { takeOut } from "../removal";
import { abandon, endOf, isTouched } from "../round";
import { RULES } from "../rules/index";
import { assertHost, seatsHolding, union } from "../seats";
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
import {
  boardsIn,
  hasFinished,
  headcount,
  isCopying,
  presenceIn,
  roundOf,
  type Stage,
  sitsOut,
} from "./race-stage";
import { view } from "./race-view";

const UNTOUCHED_KEPT = 100;

/** The boards that leave a result if the word closes now. */
function touchedBoards(game: Game<Stage>): Board[] {
  return boardsIn(game).filter(({ round }) => isTouched(round));
}

/** Records the word's results. To save rows, begun boards are not rewritten: the view shows them as unfinished. */
function close(game: Game<Stage>, world: World): Game<Stage> {
  const { open, blank, untouched = [] } = game.progress.stage;
  if (!open || !blank) return game;
  const presenceOf = presenceIn(game);
  const boards = touchedBoards(game)
    .sort((a, b) => endOf(a.round) - endOf(b.round))
    .map(({ player, round }) => ({ player, round: abandon(round, "closed", world.now) }));
  const isTested =
    RULES[game.settings.rules].isTest && boards.some(({ round }) => round.moves.length > 0);
  const unanswered = (isTested ? boardsIn(game) : [])
    .filter(({ player, round }) => !isTouched(round) && presenceOf(player) === "playing")
    .slice(0, Math.max(0, LIMITS.rounds - game.finishedCount - boards.length))
    .map(({ player, round }) => ({ player, round: abandon(round, "unanswered", world.now) }));
  const marked = withPlayers(
    game,
    ...unanswered.map(({ player, round }) => ({ ...player, round })),
  );
  const won = boards.filter(({ round }) => scores(round, game.settings.rules)).length;
  const gone = boards.filter(({ player }) => presenceOf(player) !== "playing").length;
  const { word, clue } = blank;
  return withStage(record(marked, [...boards, ...unanswered]), {
    open: false,
    tally: { won, of: headcount(game).players + gone },
    ...(boards.length === 0 && {
      untouched: [...untouched, { word, clue }].slice(-UNTOUCHED_KEPT),
    }),
  });
}

function deal(before: Game<Stage>, world: World): Game<Stage> {
  const [game, blank] = dealRound(close(before, world), world);
  const last = game.progress.stage.blank?.word;
  return withStage(game, {
    blank,
    open: true,
    previousWord: last === blank.word ? undefined : last,
    boardHolders: {},
    sittingOut: [],
  });
}

/** Before a browser changes name, notes whose board it has had for the open word. */
function withBoardHeld(game: Game<Stage>, { id, player }: Seat): Game<Stage> {
  const { open, boardHolders } = game.progress.stage;
  return open && player
    ? withStage(game, { boardHolders: { [id]: player, ...boardHolders } })
    : game;
}

/** A browser gets one board per word. Otherwise a player could find the word under a spare name first. */
function play(context: Context<Stage>, joining: Joining): Game<Stage> {
  const { seat } = context;
  const { player, game: joined } = join(context, joining);
  if (player.id === seat.player) return context.game;
  const game = withBoardHeld(joined, seat);
  const { open, boardHolders, sittingOut } = game.progress.stage;
  const isSpare = open && (boardHolders[seat.id] ?? player.id) !== player.id;
  return isSpare ? withStage(game, { sittingOut: union(sittingOut, [player.id]) }) : game;
}

/** A name that has not played, and that no other device has, leaves no trace. */
function leave({ game, seat, world }: Context<Stage>): Game<Stage> {
  const player = joinedPlayer(game, seat);
  // A pupil who has the race open elsewhere gives up only this device.
  if (seat.devices?.some((device) => device !== world.browser)) return game;
  const round = roundOf(game.progress.stage, player);
  // A board that was never touched gives nothing away, so the next name may have one.
  const held = round && isTouched(round) ? withBoardHeld(game, seat) : game;
  const left = withSeats(held, { ...seat, player: null });
  const stays = hasPlayed(player) || seatsHolding(game, [player.id]).length > 1;
  return stays ? left : takeOut(left, [player.id], "left");
}

function ownBoard(context: Context<Stage>): Board {
  const { game, seat, world } = context;
  const player = joinedPlayer(game, seat);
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
    case "tell":
      return tell(game, () => {
        assertHost(seat);
        const { open, blank } = game.progress.stage;
        if (!open || !blank) throw refusal("noRound");
        return blank;
      });
    case "copied": {
      const player = playerOf(game, seat.player);
      if (!player?.round || !isCopying(game, player)) return game;
      return withPlayers(game, { ...player, round: { ...player.round, isCopied: true } });
    }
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
  keepsWords: true,
  waitsForPages: true,
  opening: () => ({ stage: { blank: null, open: false, boardHolders: {}, sittingOut: [] } }),
  decide,
  view,
  end: close,
  moveOn: close,
  // Not while a word is open: once the list has come round, it may be one of them.
  untouched: ({ progress: { stage } }) => (stage.open ? undefined : stage.untouched),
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
    if (!game.progress.stage.open) return game;
    const { players, finished } = headcount(game);
    if (finished < players) return game;
    // With nobody there at all, the word stays open for whoever comes.
    const presenceOf = presenceIn(game);
    return game.players.some((player) => !["absent", "away"].includes(presenceOf(player)))
      ? close(game, world)
      : game;
  },
  describe(game) {
    const { stage } = game.progress;
    const presenceOf = presenceIn(game);
    return (player) => {
      const presence = presenceOf(player);
      if (presence === "away") return { state: "waiting", away: true };
      const copying = (presence === "playing" && isCopying(game, player)) || undefined;
      if (!stage.open || presence !== "playing") return { state: "waiting", copying };
      return { state: hasFinished(stage, player) ? "finished" : "playing", copying };
    };
  },
};
