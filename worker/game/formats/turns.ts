import { IDLE_SECONDS, LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { Command, Stop } from "#common/protocol/views";
import {
  assertRoomForRound,
  type Board,
  closeRounds,
  endBoard,
  inPlay,
  onOwnBoard,
} from "../boards";
import { draw } from "../deck";
import { type Joining, join } from "../joining";
import { playerOf } from "../players";
import { startRound } from "../round";
import { assertUnlocked, union } from "../seats";
import { roundOnSetWord, wordSetBy } from "../set-word";
import { type Game, type Player, type World, withPlayers, withStage } from "../state";
import type { Context, Format } from "./format";
import {
  awaitingWord,
  current,
  hasHadAll,
  hasNoMoreWords,
  isBusy,
  type Stage,
  skippableIn,
  waitedForBy,
} from "./turns-stage";
import { setWordNews, view } from "./turns-view";

/** How a set word went is kept for its setter, who may be away while other rounds are played. */
function setPlayedAfter(game: Game<Stage>, next: Player): Stage["setPlayed"] {
  const { wordFrom, setPlayed } = game.progress.stage;
  const last = current(game);
  const kept =
    wordFrom && last ? { setter: wordFrom, player: last.player.id, round: last.round } : setPlayed;
  return kept && !game.seats.get(kept.setter)?.players.includes(next.id) ? kept : null;
}

function begin(before: Game<Stage>, player: Player, world: World): Game<Stage> {
  const { setWord, queue, taken, skipped } = before.progress.stage;
  // Once its device is handed over the word is for that device alone, and until then for any other.
  const takesSetWord = setWord && setWord.handedOver === settersOf(before).includes(player.id);
  const { settings } = before;
  const { game, ...dealt } = takesSetWord
    ? { entry: setWord.entry, language: settings.language, game: before }
    : draw(before, world);
  const last = current(game);
  const number = (last?.round.number ?? 0) + 1;
  const round = (takesSetWord ? roundOnSetWord : startRound)(number, dealt, settings, world);
  return withStage(withPlayers(game, { ...player, round }), {
    player: player.id,
    previous:
      last && queue.includes(player.id) ? { player: last.player.id, round: last.round } : null,
    queue: queue.filter((id) => id !== player.id),
    setWord: takesSetWord ? null : setWord,
    wordFrom: takesSetWord && !setWord.handedOver ? setWord.setter : null,
    fromName: takesSetWord ? setWord.from : undefined,
    skipped: skipped?.filter((id) => id !== player.id),
    setPlayed: setPlayedAfter(before, player),
    taken: game.settings.countEach ? { ...taken, [player.id]: (taken[player.id] ?? 0) + 1 } : taken,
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

function startNext(game: Game<Stage>, world: World): Game<Stage> {
  const next = playerOf(game, game.progress.stage.queue[0]);
  if (!next || isBusy(game) || awaitingWord(game)) return game;
  return game.finishedCount < LIMITS.rounds && !hasNoMoreWords(game)
    ? begin(game, next, world)
    : withStage(game, { queue: [] });
}

function play(context: Context<Stage>, joining: Joining): Game<Stage> {
  const { stage } = context.game.progress;
  // The classic table shows each name exactly as it was typed.
  const { player, game } = join(context, {
    ...joining,
    namesAsTyped: context.game.settings.countEach === null,
  });
  const busy = isBusy(game);
  if (busy && (player.id === stage.player || stage.queue.includes(player.id))) return context.game;

  if (hasNoMoreWords(game)) throw refusal("noMoreWords");
  if (hasHadAll(game, player)) throw refusal("hadAllWords", { name: player.name });
  assertRoomForRound(game.finishedCount + (busy ? 1 : 0));
  const ahead = queueWithout(context);
  return busy || ahead.length > 0
    ? startNext(withStage(game, { queue: [...ahead, player.id] }), context.world)
    : begin(withStage(game, { queue: [] }), player, context.world);
}

function stopRound(game: Game<Stage>, stop: Stop, world: World): Game<Stage> {
  const board = current(game);
  return board && isBusy(game) ? endBoard(game, board, stop, world.now) : game;
}

function withSkipped(game: Game<Stage>, players: Player[]): Game<Stage> {
  if (!game.settings.countEach) return game;
  const { skipped = [] } = game.progress.stage;
  const ids = players.map(({ id }) => id);
  return withStage(game, { skipped: union(skipped, ids) });
}

function skip(context: Context<Stage>): Game<Stage> {
  const { game, seat, world } = context;
  const [last, waitedFor] = [current(game), waitedForBy(context)];
  const board = last && waitedFor.length > 0 ? last : inPlay(last);
  if (skippableIn(context, board) !== 0) throw refusal("mayNotSkip", { seconds: IDLE_SECONDS });
  if (waitedFor.length > 0) return withSkipped(game, waitedFor);
  if (seat.players.includes(board.player.id)) return stopRound(game, "gaveUp", world);
  const stop = seat.host ? "skippedByHost" : "skippedAsIdle";
  return stopRound(withSkipped(game, [board.player]), stop, world);
}

function assertMayChangeWord({ game, seat }: Context<Stage>): void {
  const { setWord } = game.progress.stage;
  if (setWord && setWord.setter !== seat.holder) throw refusal("wordAlreadySet");
  if (seat.players.length === 0) assertUnlocked(game, seat);
}

function ownBoard({ game, seat }: Context<Stage>): Board {
  const board = inPlay(current(game));
  if (!seat.players.includes(board.player.id))
    throw refusal("notYourTurn", { name: board.player.name });
  return board;
}

function decide(context: Context<Stage>, command: Command): Game<Stage> | undefined {
  const { game, seat, world } = context;
  const { setWord, queue } = game.progress.stage;
  switch (command.type) {
    case "play":
      return play(context, command);
    case "skip":
      return skip(context);
    case "leave": {
      const others = queueWithout(context);
      if (others.length === queue.length) throw refusal("notInQueue");
      return withStage(game, { queue: others });
    }
    case "set-word": {
      assertMayChangeWord(context);
      if (hasNoMoreWords(game)) throw refusal("noMoreWords");
      const { entry } = wordSetBy(command, game.settings);
      // On a device that several have played on, the latest player need not be the setter.
      const from =
        command.from ?? (seat.players.length === 1 ? playerOf(game, seat.player)?.name : undefined);
      const word = { entry, setter: seat.holder, handedOver: false, from };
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
      return onOwnBoard(game, command, world, () => ownBoard(context));
  }
}

/** One round at a time, and everyone watches. */
export const turns: Format<"turns", Stage> = {
  resultsArePublic: true,
  sendsEveryGuess: true,
  opening: () => ({
    stage: {
      player: null,
      previous: null,
      queue: [],
      setWord: null,
      wordFrom: null,
      setPlayed: null,
      taken: {},
    },
  }),
  roundNumber: ({ game }) => current(game)?.round.number ?? 0,
  decide,
  view,
  setWordNews,
  withdraw(game, ids, world) {
    const { stage } = game.progress;
    const isUp = ids.includes(stage.player ?? 0);
    return withStage(isUp ? stopRound(game, "skippedByHost", world) : game, {
      queue: stage.queue.filter((waiting) => !ids.includes(waiting)),
      setWord: settersOf(game).some((id) => ids.includes(id)) ? null : stage.setWord,
    });
  },
  unite(game, old, united) {
    const { setWord, wordFrom, setPlayed } = game.progress.stage;
    return withStage(game, {
      setPlayed:
        setPlayed?.setter === old.holder ? { ...setPlayed, setter: united.holder } : setPlayed,
      setWord: setWord?.setter === old.holder ? { ...setWord, setter: united.holder } : setWord,
      wordFrom: wordFrom === old.holder ? united.holder : wordFrom,
    });
  },
  merge(game, duplicate, real) {
    const { player, previous, queue, taken } = game.progress.stage;
    const swap = (id: number): number => (id === duplicate ? real : id);
    const next = withStage(game, {
      player: player && swap(player),
      taken: taken[duplicate] ? { ...taken, [real]: taken[duplicate] + (taken[real] ?? 0) } : taken,
      previous: previous && { ...previous, player: swap(previous.player) },
    });
    const playing = isBusy(next) && next.progress.stage.player;
    return withStage(next, { queue: union(queue.map(swap)).filter((id) => id !== playing) });
  },
  end: (game, world) => withStage(closeRounds(game, world), { queue: [], setWord: null }),
  advance: startNext,
};
