import { IDLE_SECONDS, LIMITS } from "../../common/limits";
import { type Entry, requireEntry } from "../../common/lists/entry";
import type { Command, FormatView } from "../../common/protocol";
import { Refusal } from "../../common/refusal";
import {
  assertRoomForRound,
  type Board,
  boardOf,
  finalizing,
  giveUp,
  guessOn,
  inPlay,
} from "../boards";
import { draw, isUsedUp } from "../deck";
import { assertUnlocked, join, playerOf } from "../players";
import { type Round, startRound } from "../round";
import { roundView } from "../round-view";
import { type Change, combine, type Game, type Player, type World } from "../state";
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

function staged({ progress }: Game<Stage>, update: Partial<Stage>): Change<Stage> {
  return { progress: { ...progress, stage: { ...progress.stage, ...update } } };
}

function begin(game: Game<Stage>, player: Player, setters: number[], world: World): Change<Stage> {
  const { setWord, queue } = game.progress.stage;
  const takesSetWord = setWord && (setWord.handedOver || !setters.includes(player.id));
  const { entry, progress, order } = takesSetWord
    ? { entry: setWord.entry, progress: game.progress, order: undefined }
    : draw(game, world);
  const last = current(game);
  const round = startRound((last?.round.number ?? 0) + 1, entry, game.settings.language, world.now);
  const stage = {
    player: player.id,
    previous:
      last && queue.includes(player.id) ? { player: last.player.id, round: last.round } : null,
    queue: queue.filter((id) => id !== player.id),
    setWord: takesSetWord ? null : setWord,
  };
  return { progress: { ...progress, stage }, players: [{ ...player, round }], order };
}

/** The players on the browser that set the waiting word, who must not be dealt it. */
function settersOf(game: Game<Stage>): number[] {
  const { setWord } = game.progress.stage;
  return (setWord && game.seats.get(setWord.setter)?.players) ?? [];
}

function queueWithout({ game, seat }: Context<Stage>): number[] {
  return game.progress.stage.queue.filter((id) => !seat.players.includes(id));
}

function play(context: Context<Stage>, name: string): Change<Stage> {
  const { game, seat, world } = context;
  const { stage } = game.progress;
  // The classic table shows each name exactly as it was typed.
  const { player, change } = join(game, seat, name, { numberTwins: false, random: world.random });
  if (isBusy(game) && (player.id === stage.player || stage.queue.includes(player.id))) return {};

  assertRoomForRound(game.finishedCount + (isBusy(game) ? 1 : 0));
  if (isBusy(game)) {
    return combine(change, staged(game, { queue: [...queueWithout(context), player.id] }));
  }
  const setters = stage.setWord?.setter === seat.browser ? [player.id] : settersOf(game);
  return combine(change, begin(game, player, setters, world));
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
    throw new Refusal("not_now", "Someone else has set the next word. Wait until it is played.");
  }
  if (seat.players.length === 0) assertUnlocked(game, seat);
}

function decide(context: Context<Stage>, command: Command): Change<Stage> | undefined {
  const { game, seat, world } = context;
  const { setWord, queue } = game.progress.stage;
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "guess": {
      const board = inPlay(current(game));
      if (!seat.players.includes(board.player.id)) {
        throw new Refusal("not_yours", `It is ${board.player.name}'s turn. Wait for your own.`);
      }
      return finalizing(guessOn(game, board, command.letter, world.now));
    }
    case "skip": {
      const board = inPlay(current(game));
      if (skippableIn(context, board) !== 0) {
        const message = `Only the player, the host, or someone in the queue after ${IDLE_SECONDS} idle seconds can skip.`;
        throw new Refusal("not_yours", message);
      }
      return finalizing(giveUp(board, world.now));
    }
    case "leave": {
      const others = queueWithout(context);
      if (others.length === queue.length) throw new Refusal("not_now", "You are not in the queue.");
      return staged(game, { queue: others });
    }
    case "set-word": {
      assertMaySetWord(context);
      const entry = requireEntry(command.word, command.clue, game.settings.language);
      return staged(game, { setWord: { entry, setter: seat.browser, handedOver: false } });
    }
    case "take-back":
      assertMaySetWord(context);
      return staged(game, { setWord: null });
    case "hand-over":
      if (setWord?.setter !== seat.browser) throw new Refusal("not_now", "Set a word first.");
      return staged(game, { setWord: { ...setWord, handedOver: true } });
    default:
      return undefined;
  }
}

function view(context: Context<Stage>): FormatView {
  const { game, seat } = context;
  const { previous, queue, setWord } = game.progress.stage;
  const board = current(game);
  const before = previous && playerOf(game, previous.player);
  return {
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

function stopRound({ game, world }: Context<Stage>): Change<Stage> {
  return isBusy(game) ? finalizing(giveUp(inPlay(current(game)), world.now)) : {};
}

/** One round at a time, and everyone watches. */
export const turns: Format<Stage> = {
  allWatch: true,
  selfPaced: false,
  openingStage: { player: null, previous: null, queue: [], setWord: null },
  roundNumber: ({ game }) => current(game)?.round.number ?? 0,
  decide,
  view,
  withdraw(context, ids) {
    const { game } = context;
    const { stage } = game.progress;
    const queue = stage.queue.filter((waiting) => !ids.includes(waiting));
    const setWord = settersOf(game).some((id) => ids.includes(id)) ? null : stage.setWord;
    return combine(
      ids.includes(stage.player ?? 0) ? stopRound(context) : {},
      staged(game, { queue, setWord }),
    );
  },
  end: (context) => combine(stopRound(context), staged(context.game, { queue: [], setWord: null })),
  advance({ game, world }) {
    const next = playerOf(game, game.progress.stage.queue[0] ?? null);
    if (!next || isBusy(game)) return undefined;
    if (game.finishedCount >= LIMITS.rounds) return staged(game, { queue: [] });
    return begin(game, next, settersOf(game), world);
  },
  describe: (_game, { round }) => ({ state: round?.status === "playing" ? "playing" : "waiting" }),
};
