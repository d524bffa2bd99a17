import { IDLE_SECONDS, LIMITS } from "../../common/limits";
import { type Entry, requireEntry } from "../../common/lists/entry";
import type { Command, FormatView } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import {
  assertRoomForRound,
  type Board,
  boardOf,
  giveUp,
  guessOn,
  inPlay,
  recordIfOver,
} from "../boards";
import { draw, isUsedUp } from "../deck";
import { join, playerOf } from "../players";
import { type Round, startRound } from "../round";
import { roundView } from "../round-view";
import { assertUnlocked } from "../seats";
import { type Game, type Player, type World, withPlayers, withStage } from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** The player of the current or last round. */
  player: number | null;
  previous: { player: number; round: Round } | null;
  queue: number[];
  /** A word that one browser has set for another. */
  setWord: { entry: Entry; setter: string; handedOver: boolean } | null;
}

function current(game: Game<Stage>): Board | undefined {
  return boardOf(playerOf(game, game.progress.stage.player));
}

function isBusy(game: Game<Stage>): boolean {
  return current(game)?.round.status === "playing";
}

function begin(before: Game<Stage>, player: Player, world: World): Game<Stage> {
  const { setWord, queue } = before.progress.stage;
  const takesSetWord = setWord && (setWord.handedOver || !settersOf(before).includes(player.id));
  const { entry, language, game } = takesSetWord
    ? { entry: setWord.entry, language: before.settings.language, game: before }
    : draw(before, world);
  const last = current(game);
  const round = startRound((last?.round.number ?? 0) + 1, entry, language, world.now);
  return withStage(withPlayers(game, { ...player, round }), {
    player: player.id,
    previous:
      last && queue.includes(player.id) ? { player: last.player.id, round: last.round } : null,
    queue: queue.filter((id) => id !== player.id),
    setWord: takesSetWord ? null : setWord,
  });
}

/** The players on the browser that set the waiting word, who must not be dealt it. */
function settersOf(game: Game<Stage>): number[] {
  const { setWord } = game.progress.stage;
  return (setWord && game.seats.get(setWord.setter)?.players) ?? [];
}

function queueWithout({ game, seat }: Context<Stage>): number[] {
  return game.progress.stage.queue.filter((id) => !seat.players.includes(id));
}

function play(context: Context<Stage>, name: string): Game<Stage> {
  const { game: before, seat, world } = context;
  const { stage } = before.progress;
  // The classic table shows each name exactly as it was typed.
  const { player, game } = join(before, seat, name, { numberTwins: false, random: world.random });
  const busy = isBusy(game);
  if (busy && (player.id === stage.player || stage.queue.includes(player.id))) return before;

  assertRoomForRound(game.finishedCount + (busy ? 1 : 0));
  return busy
    ? withStage(game, { queue: [...queueWithout(context), player.id] })
    : begin(game, player, world);
}

function stopRound(game: Game<Stage>, world: World): Game<Stage> {
  const board = current(game);
  return board && isBusy(game) ? recordIfOver(giveUp(game, board, world.now), board.player) : game;
}

/** How long until this browser may skip the round; null if waiting will not earn it the right. */
function skippableIn({ game, seat, world }: Context<Stage>, board: Board): number | null {
  if (seat.host || seat.players.includes(board.player.id)) return 0;
  const waiting = game.progress.stage.queue.some((id) => seat.players.includes(id));
  return waiting ? Math.max(0, board.round.movedAt + IDLE_SECONDS * 1000 - world.now) : null;
}

function assertMaySetWord({ game, seat }: Context<Stage>): void {
  const { setWord } = game.progress.stage;
  if (setWord && setWord.setter !== seat.browser && !seat.host) {
    throw refusal("wordAlreadySet");
  }
  if (seat.players.length === 0) assertUnlocked(game, seat);
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, seat, world } = context;
  const { setWord, queue } = game.progress.stage;
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "guess": {
      const board = inPlay(current(game));
      if (!seat.players.includes(board.player.id)) {
        throw refusal("notYourTurn", { name: board.player.name });
      }
      return recordIfOver(guessOn(game, board, command.letter, world.now), board.player);
    }
    case "skip": {
      const board = inPlay(current(game));
      if (skippableIn(context, board) !== 0) throw refusal("mayNotSkip", { seconds: IDLE_SECONDS });
      return stopRound(game, world);
    }
    case "leave": {
      const others = queueWithout(context);
      if (others.length === queue.length) throw refusal("notInQueue");
      return withStage(game, { queue: others });
    }
    case "set-word": {
      assertMaySetWord(context);
      const entry = requireEntry(command.word, command.clue, game.settings.language);
      return withStage(game, { setWord: { entry, setter: seat.browser, handedOver: false } });
    }
    case "take-back":
      assertMaySetWord(context);
      return withStage(game, { setWord: null });
    case "hand-over":
      if (setWord?.setter !== seat.browser) throw refusal("noWordSet");
      return withStage(game, { setWord: { ...setWord, handedOver: true } });
    default:
      return undefined;
  }
}

function view(context: Context<Stage>): FormatView<"turns"> {
  const { game, seat } = context;
  const { previous, queue, setWord } = game.progress.stage;
  const board = current(game);
  const before = previous && playerOf(game, previous.player);
  return {
    format: "turns",
    round: board ? roundView(board.round, board.player.name, game.settings) : null,
    listUsedUp: !isBusy(game) && isUsedUp(game),
    turns: {
      mine: board !== undefined && seat.players.includes(board.player.id),
      previous: before ? roundView(previous.round, before.name, game.settings) : null,
      waiting: queue.length,
      place: queue.findIndex((id) => seat.players.includes(id)) + 1,
      skippableIn: board && isBusy(game) ? skippableIn(context, board) : null,
      setWord: setWord && { mine: setWord.setter === seat.browser, handedOver: setWord.handedOver },
    },
  };
}

/** One round at a time, and everyone watches. */
export const turns: Format<"turns", Stage> = {
  resultsArePublic: true,
  sendsEveryGuess: true,
  devicesAreShared: false,
  keepsWords: false,
  opening: () => ({ dealt: 0, stage: { player: null, previous: null, queue: [], setWord: null } }),
  roundNumber: ({ game }) => current(game)?.round.number ?? 0,
  decide,
  view,
  withdraw(game, ids, world) {
    const { stage } = game.progress;
    return withStage(ids.includes(stage.player ?? 0) ? stopRound(game, world) : game, {
      queue: stage.queue.filter((waiting) => !ids.includes(waiting)),
      setWord: settersOf(game).some((id) => ids.includes(id)) ? null : stage.setWord,
    });
  },
  end: (game, world) => withStage(stopRound(game, world), { queue: [], setWord: null }),
  advance(game, world) {
    const next = playerOf(game, game.progress.stage.queue[0]);
    if (!next || isBusy(game)) return game;
    return game.finishedCount < LIMITS.rounds
      ? begin(game, next, world)
      : withStage(game, { queue: [] });
  },
  describe: (_game, { round }) => ({ state: round?.status === "playing" ? "playing" : "waiting" }),
};
