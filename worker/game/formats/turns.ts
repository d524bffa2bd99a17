import { IDLE_SECONDS, LIMITS } from "../../common/limits";
import { type Entry, requireEntry } from "../../common/lists/entry";
import type { Command, FormatView, Stop } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import {
  assertRoomForRound,
  type Board,
  boardOf,
  guessOn,
  inPlay,
  recordIfOver,
  stopBoard,
} from "../boards";
import { draw, isUsedUp } from "../deck";
import { type Joining, join } from "../joining";
import { playerOf, playersOf } from "../players";
import { type Round, startRound } from "../round";
import { roundView } from "../round-view";
import { assertUnlocked, seatOf, union } from "../seats";
import { type Game, type Player, type World, withPlayers, withStage } from "../state";
import type { Context, Format } from "./format";

interface Stage {
  /** The player of the current or last round. */
  player: number | null;
  previous: { player: number; round: Round } | null;
  queue: number[];
  /** A word that one browser has set for another. */
  setWord: { entry: Entry; setter: string; handedOver: boolean } | null;
  /** The other browser that set the current or last round's word. */
  wordFrom: string | null;
}

function current(game: Game<Stage>): Board | undefined {
  return boardOf(playerOf(game, game.progress.stage.player));
}

function isBusy(game: Game<Stage>): boolean {
  return current(game)?.round.status === "playing";
}

function begin(before: Game<Stage>, player: Player, world: World): Game<Stage> {
  const { setWord, queue } = before.progress.stage;
  // Once its device is handed over the word is for that device alone, and until then for any other.
  const takesSetWord = setWord && setWord.handedOver === settersOf(before).includes(player.id);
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
    wordFrom: takesSetWord && !setWord.handedOver ? setWord.setter : null,
  });
}

/** The players on the browser that set the waiting word. */
function settersOf(game: Game<Stage>): number[] {
  const { setWord } = game.progress.stage;
  return (setWord && game.seats.get(setWord.setter)?.players) ?? [];
}

function queueWithout({ game, seat }: Context<Stage>): number[] {
  return game.progress.stage.queue.filter((id) => !seat.players.includes(id));
}

/** Whoever set the last word and is alone in the queue waits for a word to be set back. */
function awaitingWord(game: Game<Stage>): Player | undefined {
  const { queue, setWord, wordFrom } = game.progress.stage;
  const last = current(game);
  if (!wordFrom || setWord || queue.length !== 1 || !last || isBusy(game)) return undefined;
  // A player who was skipped or removed is not there to set one.
  if (last.player.removed || (last.round.stop ?? "gaveUp") !== "gaveUp") return undefined;
  return playersOf(game, seatOf(game, wordFrom).players).find(({ id }) => id === queue[0]);
}

function startNext(game: Game<Stage>, world: World): Game<Stage> {
  const next = playerOf(game, game.progress.stage.queue[0]);
  if (!next || isBusy(game) || awaitingWord(game)) return game;
  return game.finishedCount < LIMITS.rounds
    ? begin(game, next, world)
    : withStage(game, { queue: [] });
}

function play(context: Context<Stage>, joining: Joining): Game<Stage> {
  const { stage } = context.game.progress;
  // The classic table shows each name exactly as it was typed.
  const { player, game } = join(context, { ...joining, namesAsTyped: true });
  const busy = isBusy(game);
  if (busy && (player.id === stage.player || stage.queue.includes(player.id))) return context.game;

  assertRoomForRound(game.finishedCount + (busy ? 1 : 0));
  const ahead = queueWithout(context);
  return busy || ahead.length > 0
    ? startNext(withStage(game, { queue: [...ahead, player.id] }), context.world)
    : begin(withStage(game, { queue: [] }), player, context.world);
}

function stopRound(game: Game<Stage>, stop: Stop, world: World): Game<Stage> {
  const board = current(game);
  if (!board || !isBusy(game)) return game;
  return recordIfOver(stopBoard(game, board, stop, world.now), board.player);
}

/** How long until this browser may skip the round; null if waiting will not earn it the right. */
function skippableIn({ game, seat, world }: Context<Stage>, board: Board): number | null {
  if (seat.host || seat.players.includes(board.player.id)) return 0;
  const { queue, setWord, wordFrom } = game.progress.stage;
  const waiting =
    queue.some((id) => seat.players.includes(id)) ||
    [setWord?.setter, wordFrom].includes(seat.holder);
  return waiting ? Math.max(0, board.round.movedAt + IDLE_SECONDS * 1000 - world.now) : null;
}

function skip(context: Context<Stage>): Game<Stage> {
  const { game, seat, world } = context;
  const board = inPlay(current(game));
  if (skippableIn(context, board) !== 0) throw refusal("mayNotSkip", { seconds: IDLE_SECONDS });
  if (seat.players.includes(board.player.id)) return stopRound(game, "gaveUp", world);
  return stopRound(game, seat.host ? "skippedByHost" : "skippedAsIdle", world);
}

function assertMayChangeWord({ game, seat }: Context<Stage>): void {
  const { setWord } = game.progress.stage;
  if (setWord && setWord.setter !== seat.holder) throw refusal("wordAlreadySet");
  if (seat.players.length === 0) assertUnlocked(game, seat);
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, seat, world } = context;
  const { setWord, queue } = game.progress.stage;
  switch (command.type) {
    case "play":
      return play(context, command);
    case "guess": {
      const board = inPlay(current(game));
      if (!seat.players.includes(board.player.id)) {
        throw refusal("notYourTurn", { name: board.player.name });
      }
      return recordIfOver(guessOn(game, board, command.letter, world.now), board.player);
    }
    case "skip":
      return skip(context);
    case "leave": {
      const others = queueWithout(context);
      if (others.length === queue.length) throw refusal("notInQueue");
      return withStage(game, { queue: others });
    }
    case "set-word": {
      assertMayChangeWord(context);
      const entry = requireEntry(command.word, command.clue, game.settings.language);
      const word = { entry, setter: seat.holder, handedOver: false };
      return startNext(withStage(game, { setWord: word }), world);
    }
    case "take-back":
      if (!seat.host) assertMayChangeWord(context);
      return withStage(game, { setWord: null });
    case "hand-over":
      if (setWord?.setter !== seat.holder) throw refusal("noWordSet");
      // The setter leaves the queue, or their own word would come to them.
      return withStage(game, {
        setWord: { ...setWord, handedOver: !command.undo },
        queue: queueWithout(context),
      });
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
      previousIsMine: seat.players.includes(previous?.player ?? 0),
      awaitsWord: awaitingWord(game)?.name ?? null,
      waiting: queue.length,
      place: queue.findIndex((id) => seat.players.includes(id)) + 1,
      skippableIn: board && isBusy(game) ? skippableIn(context, board) : null,
      setWord: setWord && { mine: setWord.setter === seat.holder, handedOver: setWord.handedOver },
    },
  };
}

/** One round at a time, and everyone watches. */
export const turns: Format<"turns", Stage> = {
  resultsArePublic: true,
  sendsEveryGuess: true,
  devicesAreShared: false,
  keepsWords: false,
  opening: () => ({
    dealt: 0,
    stage: { player: null, previous: null, queue: [], setWord: null, wordFrom: null },
  }),
  roundNumber: ({ game }) => current(game)?.round.number ?? 0,
  decide,
  view,
  withdraw(game, ids, world) {
    const { stage } = game.progress;
    const isUp = ids.includes(stage.player ?? 0);
    return withStage(isUp ? stopRound(game, "skippedByHost", world) : game, {
      queue: stage.queue.filter((waiting) => !ids.includes(waiting)),
      setWord: settersOf(game).some((id) => ids.includes(id)) ? null : stage.setWord,
    });
  },
  unite(game, old, united) {
    const { setWord, wordFrom } = game.progress.stage;
    return withStage(game, {
      setWord: setWord?.setter === old.holder ? { ...setWord, setter: united.holder } : setWord,
      wordFrom: wordFrom === old.holder ? united.holder : wordFrom,
    });
  },
  merge(game, duplicate, real) {
    const { player, previous, queue } = game.progress.stage;
    const swap = (id: number): number => (id === duplicate ? real : id);
    const next = withStage(game, {
      player: player && swap(player),
      previous: previous && { ...previous, player: swap(previous.player) },
    });
    const playing = isBusy(next) && next.progress.stage.player;
    return withStage(next, { queue: union(queue.map(swap)).filter((id) => id !== playing) });
  },
  end: (game, world) => withStage(stopRound(game, "closed", world), { queue: [], setWord: null }),
  advance: startNext,
  describe: (_game, { round }) => ({ state: round?.status === "playing" ? "playing" : "waiting" }),
};
