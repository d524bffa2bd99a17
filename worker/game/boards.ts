import { IDLE_SECONDS, LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { scores } from "#common/protocol/rules";
import type { Command, RoundView, Stop } from "#common/protocol/views";
import { KEYBOARDS } from "#common/text/languages";
import { LATIN } from "#common/text/text";
import { abandon, lettersIn, missCount, type Round, wrongLettersIn } from "./round";
import { makeMove, RULES } from "./rules/index";
import type { MoveCommand } from "./rules/rule-set";
import {
  type FinalRound,
  type Game,
  type Player,
  type Settings,
  type World,
  withOutput,
  withPlayers,
} from "./state";

/** A round with its player. */
export interface Board {
  player: Player;
  round: Round;
}

export function boardOf(player: Player | undefined): Board | undefined {
  return player?.round ? { player, round: player.round } : undefined;
}

export function inPlay(board: Board | undefined): Board {
  if (board?.round.status !== "playing") throw refusal("noRound");
  return board;
}

export function assertRoomForRound(roundsSoFar: number): void {
  if (roundsSoFar >= LIMITS.rounds) throw refusal("tooManyRounds", { limit: LIMITS.rounds });
}

/** The player, with this round in their score if it counts. */
export function withScore(
  player: Player,
  round: Pick<Round, "number" | "moves" | "status">,
  { wordCount, rules }: Settings,
): Player {
  if (!scores(round, rules)) return player;
  const { number, moves } = round;
  return {
    ...player,
    won: player.won + 1,
    missesInWins: player.missesInWins + missCount(moves),
    wonInFirstPass: player.wonInFirstPass + (number <= wordCount ? 1 : 0),
  };
}

/** Makes a move. A round that this ends is not in the results until `record` puts it there. */
export function playOn<Stage>(
  game: Game<Stage>,
  board: Board,
  command: MoveCommand,
  now: number,
): Game<Stage> {
  const { round, slip } = makeMove(board.round, command, game.settings, now);
  if (round === board.round) return withOutput(game, { slip });
  return withPlayers(game, withScore({ ...board.player, round }, round, game.settings));
}

export function stopBoard<Stage>(
  game: Game<Stage>,
  { player, round }: Board,
  stop: Stop,
  now: number,
): Game<Stage> {
  return withPlayers(game, { ...player, round: abandon(round, stop, now) });
}

/** The only way that rounds get into the results. */
export function record<Stage>(game: Game<Stage>, boards: Board[]): Game<Stage> {
  const added = boards.map(({ player, round }): FinalRound => {
    const { number, word, clue, status, moves, movedAt } = round;
    return { number, player: player.id, word, clue, status, moves, finishedAt: movedAt };
  });
  const finished = [...game.output.finished, ...added];
  return { ...withOutput(game, { finished }), finishedCount: game.finishedCount + boards.length };
}

/** Whether the round with this number is the last of a game that has an end. */
export function isLastWord({ hasEnd, wordCount }: Settings, number: number): boolean {
  return hasEnd && number >= wordCount;
}

/** Adds this player's round to the results, if their move has ended it. */
function recordIfOver<Stage>(game: Game<Stage>, { id }: Player): Game<Stage> {
  const board = boardOf(game.players[id - 1]);
  return board && board.round.status !== "playing" ? record(game, [board]) : game;
}

/** Ends every open round, even one with no move. */
export function closeRounds<Stage>(game: Game<Stage>, { now }: World): Game<Stage> {
  return game.players.reduce((next, player) => {
    const board = boardOf(player);
    return board?.round.status === "playing" ? endBoard(next, board, "closed", now) : next;
  }, game);
}

/** Gives the caller a word that is to be spelt, to say or show. `openWord` refuses whoever may not have it. */
export function tell<Stage>(game: Game<Stage>, openWord: () => Round): Game<Stage> {
  const { prompt = "clue" } = game.settings;
  if (prompt === "clue") throw refusal("nothingToTell");
  const { word, clue, hidesClue } = openWord();
  return withOutput(game, { told: { word, clue: hidesClue ? undefined : clue } });
}

/** Carries out a move, `tell` or `skip` on the caller's board. Undefined for any other command. */
export function onOwnBoard<Stage>(
  game: Game<Stage>,
  command: Command,
  { now }: World,
  ownBoard: () => Board,
): Game<Stage> | undefined {
  switch (command.type) {
    case "guess":
    case "solve":
    case "hint": {
      const board = ownBoard();
      return recordIfOver(playOn(game, board, command, now), board.player);
    }
    case "tell":
      return tell(game, () => ownBoard().round);
    case "skip":
      return endBoard(game, ownBoard(), "gaveUp", now);
    default:
      return undefined;
  }
}

/** As much as may be shown of a round's clue while its word is hidden. */
function cluesOn(round: Round, settings: Settings): Pick<RoundView, "clue" | "clueAt"> {
  const { clue, hidesClue, moves } = round;
  if (!clue || hidesClue === true) return {};
  const clueAt = hidesClue ? Math.ceil(settings.maxGuesses / 2) : 0;
  return missCount(moves) < clueAt ? { clueAt } : { clue: RULES[settings.rules].clue(round) };
}

/** The only way a round reaches a browser. A field that is not listed here stays secret. */
export function roundView(
  round: Round,
  name: string,
  settings: Settings,
  revealed: boolean = round.status !== "playing",
): RoundView {
  const rules = RULES[settings.rules];
  const keys = KEYBOARDS[round.language] + (round.accentKeys ?? "");
  return {
    number: round.number,
    name,
    language: round.language,
    keys: keys === LATIN ? undefined : keys,
    extraKeys: rules.extraKeys?.(round, settings),
    starWord: rules.starWord(round),
    letters: lettersIn(round.moves),
    misses: wrongLettersIn(round.moves),
    moves: round.moves,
    incorrectCount: missCount(round.moves),
    maxGuesses: settings.maxGuesses,
    status: round.status,
    stop: round.stop,
    kind: revealed ? round.kind : rules.clue({ ...round, clue: round.kind }),
    ...(revealed ? { clue: round.clue } : cluesOn(round, settings)),
    word: revealed ? round.word : undefined,
    capitalsCount: (revealed && round.capitalsCount) || undefined,
  };
}

export function boardView(board: Board | undefined, { settings }: Game): RoundView | null {
  return board ? roundView(board.round, board.player.name, settings) : null;
}

/** Milliseconds until its player may be skipped for making no move. */
export function untilIdle({ round }: Board, now: number): number {
  return Math.max(0, round.movedAt + IDLE_SECONDS * 1000 - now);
}

/** Stops a board, and adds its round to the results. */
export function endBoard<Stage>(
  game: Game<Stage>,
  board: Board,
  stop: Stop,
  now: number,
): Game<Stage> {
  return recordIfOver(stopBoard(game, board, stop, now), board.player);
}
