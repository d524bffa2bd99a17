import type { FormatView, Leader, SetWordNews } from "#common/protocol/views";
import { nameKey } from "#common/text/names";
import { boardView, roundView } from "../boards";
import { isUsedUp } from "../deck";
import { podiumOf, scoresOf } from "../leaders";
import { playerOf, playersOf, roster } from "../players";
import { howItWent } from "../set-word";
import type { Game, Player, Seat } from "../state";
import type { Context } from "./format";
import {
  awaitingWord,
  current,
  hasHadAll,
  hasNoMoreWords,
  isBusy,
  type Stage,
  skippableIn,
  stillToPlay,
  waitedForBy,
} from "./turns-stage";

const NAMES_OFFERED = 8;

/** The scores are worked out once for each move, not once for each watcher. */
const scoreboards = new WeakMap<readonly Player[], { played: Player[]; scores: Leader[] }>();

function scoreboardOf(game: Game<Stage>): { played: Player[]; scores: Leader[] } {
  const known = scoreboards.get(game.players);
  if (known) return known;
  const played = roster(game).filter(({ round }) => round);
  const found = { played, scores: scoresOf(played) };
  scoreboards.set(game.players, found);
  return found;
}

function isOver(game: Game<Stage>, played: Player[]): boolean {
  const { hasEnd, countEach } = game.settings;
  if (isBusy(game) || played.length === 0) return false;
  if (game.progress.ended) return hasEnd || countEach !== null;
  if (hasNoMoreWords(game)) return true;
  return played.some((player) => hasHadAll(game, player)) && stillToPlay(game).length === 0;
}

function nextNames(game: Game<Stage>, seat: Seat): string[] {
  if (hasNoMoreWords(game)) return [];
  const { setWord } = game.progress.stage;
  const own = playersOf(game, seat.players);
  const isHandedOver = setWord?.handedOver && setWord.setter === seat.holder;
  // A word's setter is never offered it. If it is from no name here, any of them may be its setter.
  const setter = own.find(({ name }) => nameKey(name) === nameKey(setWord?.from ?? ""));
  return own
    .filter((player) => !isHandedOver || (setter && player !== setter))
    .filter((player) => !hasHadAll(game, player))
    .sort((a, b) => (a.round?.number ?? 0) - (b.round?.number ?? 0))
    .slice(0, NAMES_OFFERED)
    .map(({ name }) => name);
}

export function view(context: Context<Stage>): FormatView<"turns"> {
  const { game, seat } = context;
  const { previous, queue, setWord, fromName, taken } = game.progress.stage;
  const board = current(game);
  const before = previous && playerOf(game, previous.player);
  const { played, scores } = scoreboardOf(game);
  const mine = board !== undefined && seat.players.includes(board.player.id);
  const waitsFor = waitedForBy(context).map(({ name }) => name);
  return {
    format: "turns",
    round: boardView(board, game),
    listUsedUp: !isBusy(game) && (game.settings.hasEnd ? hasNoMoreWords(game) : isUsedUp(game)),
    finale: isOver(game, played) ? { podium: podiumOf(scores) } : undefined,
    turns: {
      mine,
      previous: before ? roundView(previous.round, before.name, game.settings) : null,
      previousIsMine: seat.players.includes(previous?.player ?? 0) || undefined,
      awaitsWord: awaitingWord(game)?.name ?? null,
      waiting: queue.length,
      place: queue.findIndex((id) => seat.players.includes(id)) + 1,
      skippableIn:
        board && (isBusy(game) || waitsFor.length > 0) ? skippableIn(context, board) : null,
      setWord: setWord && {
        mine: setWord.setter === seat.holder,
        handedOver: setWord.handedOver,
        from: setWord.from,
      },
      from: fromName,
      nextNames: mine && isBusy(game) ? [] : nextNames(game, seat),
      scores: played.length > 1 ? scores : undefined,
      waitsFor: waitsFor.length > 0 ? waitsFor : undefined,
      taken: board && taken[board.player.id],
    },
  };
}

export function setWordNews({ game, seat }: Context<Stage>): SetWordNews | undefined {
  const { holder } = seat;
  const { setWord, wordFrom, setPlayed } = game.progress.stage;
  if (setWord && setWord.setter !== holder && !setWord.handedOver)
    return { kind: "waits", from: setWord.from };
  if (setWord?.setter === holder || game.progress.ended) return undefined;
  if (wordFrom === holder) {
    const board = current(game);
    return board && howItWent(board, game.settings);
  }
  const player = playerOf(game, setPlayed?.player);
  if (!player || setPlayed?.setter !== holder) return undefined;
  return howItWent({ player, round: setPlayed.round }, game.settings);
}
