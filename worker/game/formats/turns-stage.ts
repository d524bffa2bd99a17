import type { Entry } from "#common/lists/entry";
import { type Board, boardOf, isLastWord, untilIdle } from "../boards";
import type { Holder } from "../holder";
import { playerOf, playersOf, roster } from "../players";
import type { Round } from "../round";
import { seatOf } from "../seats";
import type { Game, Player, Seat } from "../state";
import type { Context } from "./format";

export interface Stage {
  /** The player of the current or last round. */
  player: number | null;
  /** The round before, if this one followed it straight from the queue. */
  previous: { player: number; round: Round } | null;
  queue: number[];
  /** A word set for another player. It is `handedOver` if they will play it on the setter's device. */
  setWord: { entry: Entry; setter: Holder; handedOver: boolean; from?: string } | null;
  /** The other browser that set the current or last round's word. */
  wordFrom: Holder | null;
  /** The setter's name, even if the word was set on the same browser. */
  fromName?: string;
  /** An earlier round on a set word, until its setter has played or set another. */
  setPlayed: { setter: Holder; player: number; round: Round } | null;
  /** With `countEach`: how many words each player has taken. */
  taken: Record<number, number>;
  /** With `countEach`: the players whom the finale no longer waits for, unless they take another word. */
  skipped?: number[];
}

export function current(game: Game<Stage>): Board | undefined {
  return boardOf(playerOf(game, game.progress.stage.player));
}

export function isBusy(game: Game<Stage>): boolean {
  return current(game)?.round.status === "playing";
}

/** Whoever set the last word and is alone in the queue waits for a word to be set back. */
export function awaitingWord(game: Game<Stage>): Player | undefined {
  const { queue, setWord, wordFrom } = game.progress.stage;
  const last = current(game);
  if (!wordFrom || setWord || queue.length !== 1 || !last || isBusy(game)) return undefined;
  // A player who was skipped or removed is not there to set one.
  if (last.player.removed || (last.round.stop ?? "gaveUp") !== "gaveUp") return undefined;
  return playersOf(game, seatOf(game, wordFrom).players).find(({ id }) => id === queue[0]);
}

/** With `countEach`: those who have begun and have words left, whom the finale waits for. */
export function stillToPlay(game: Game<Stage>): Player[] {
  const { skipped = [] } = game.progress.stage;
  return roster(game).filter(
    (player) => player.round && !hasHadAll(game, player) && !skipped.includes(player.id),
  );
}

/** Between rounds, once one of this browser's players has had all their words: whom the finale waits for. */
export function waitedForBy({ game, seat }: Context<Stage>): Player[] {
  if (isBusy(game) || game.progress.ended || !hasHadAllOn(game, seat)) return [];
  const others = stillToPlay(game);
  // Those who are passing one phone around are not waiting.
  return others.every(({ id }) => seat.players.includes(id)) ? [] : others;
}

function hasHadAllOn(game: Game<Stage>, seat: Seat): boolean {
  return playersOf(game, seat.players).some((player) => hasHadAll(game, player));
}

/** How long until this browser may skip the round or, between rounds, those it waits for; null if waiting will not earn it the right. */
export function skippableIn({ game, seat, world }: Context<Stage>, board: Board): number | null {
  if (seat.host || (isBusy(game) && seat.players.includes(board.player.id))) return 0;
  const { queue, setWord, wordFrom } = game.progress.stage;
  const waiting =
    hasHadAllOn(game, seat) ||
    queue.some((id) => seat.players.includes(id)) ||
    [setWord?.setter, wordFrom].includes(seat.holder);
  return waiting ? untilIdle(board, world.now) : null;
}

export function hasNoMoreWords(game: Game<Stage>): boolean {
  return isLastWord(game.settings, current(game)?.round.number ?? 0);
}

export function hasHadAll({ settings, progress }: Game<Stage>, { id }: Player): boolean {
  return settings.countEach !== null && (progress.stage.taken[id] ?? 0) >= settings.countEach;
}
