import { readCode } from "../../common/codes";
import { nameKey } from "../../common/names";
import type { Command, FormatView } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { assertRoomForRound, boardOf, guessOn, inPlay, recordIfOver, stopBoard } from "../boards";
import { wordAt } from "../deck";
import { type Joining, join } from "../joining";
import { hasPlayed, ownerOf, playerOf, roster } from "../players";
import { takeOut } from "../removal";
import { startRound } from "../round";
import { roundView } from "../round-view";
import { actFor, assertMayBringPlayer } from "../seats";
import { type Game, type Player, type World, withPlayers, withSeats } from "../state";
import type { Context, Format } from "./format";

function isPlaying({ round }: Player): boolean {
  return round?.status === "playing";
}

function isDone({ round }: Player): boolean {
  return round !== null && round.status !== "playing" && round.stop !== "closed";
}

function wordsDone(player: Player): number {
  return (player.round?.number ?? 1) - (isDone(player) ? 0 : 1);
}

function atEndOfList({ settings }: Game, player: Player): boolean {
  return isDone(player) && wordsDone(player) % settings.wordCount === 0;
}

function nextWord(game: Game<null>, player: Player, world: World): Game<null> {
  const { settings } = game;
  assertRoomForRound(game.finishedCount + roster(game).filter(isPlaying).length);
  const done = wordsDone(player);
  const { entry, language } = wordAt(done % settings.wordCount, settings, world);
  return withPlayers(game, { ...player, round: startRound(done + 1, entry, language, world.now) });
}

function play(context: Context<null>, joining: Joining): Game<null> {
  const { player, game } = join(context, joining);
  const returns = joining.ifKnown === "return" && player.round !== null;
  if (returns || isPlaying(player) || atEndOfList(game, player)) return game;
  return nextWord(game, player, context.world);
}

function resume({ game, seat }: Context<null>, typed: string): Game<null> {
  if (game.settings.class) throw refusal("noSuchPersonalCode");
  assertMayBringPlayer(seat);
  const code = readCode("personal", typed);
  const holder = game.players.find(({ personalCode }) => personalCode === code);
  const player = holder && ownerOf(game, holder.id);
  if (!player || player.removed) throw refusal("noSuchPersonalCode");
  const resumed = withSeats(game, actFor(seat, player));
  // The "Mia (2)" that she became here before she found her code.
  const last = playerOf(game, seat.player);
  return last?.isTwin &&
    last !== player &&
    !hasPlayed(last) &&
    nameKey(last.typedName) === nameKey(player.typedName)
    ? withPlayers(takeOut(resumed, [last.id], false), {
        ...last,
        removed: true,
        away: true,
        typedName: "",
      })
    : resumed;
}

/** A word that was dealt and not begun leaves no result. */
function cutOff(game: Game<null>, player: Player, world: World): Game<null> {
  const board = inPlay(boardOf(player));
  const stopped = stopBoard(game, board, "closed", world.now);
  return board.round.moves.length > 0 ? recordIfOver(stopped, player) : stopped;
}

function decide(context: Context<null>, command: Command): Game<null> | undefined {
  const { game, seat, world } = context;
  const player = playerOf(game, seat.player);
  switch (command.type) {
    case "play":
      return play(context, command);
    case "resume":
      return resume(context, command.personalCode);
    case "guess": {
      const board = inPlay(boardOf(player));
      return recordIfOver(guessOn(game, board, command.letter, world.now), board.player);
    }
    case "skip": {
      const board = inPlay(boardOf(player));
      return recordIfOver(stopBoard(game, board, "gaveUp", world.now), board.player);
    }
    case "again":
      if (!player || !atEndOfList(game, player)) throw refusal("listUnfinished");
      return nextWord(game, player, world);
    default:
      return undefined;
  }
}

/** A class has codes of its own. */
function codeOf({ settings }: Game, { personalCode }: Player): string | undefined {
  return settings.class ? undefined : personalCode;
}

function view({ game, seat }: Context<null>): FormatView<"homework"> {
  const player = playerOf(game, seat.player);
  return {
    format: "homework",
    round: player?.round ? roundView(player.round, player.name, game.settings) : null,
    listUsedUp: player !== undefined && atEndOfList(game, player),
    homework: { personalCode: player && codeOf(game, player), score: player?.wonInFirstPass },
  };
}

/** Each player works through the same words at their own pace. */
export const homework: Format<"homework", null> = {
  resultsArePublic: false,
  sendsEveryGuess: false,
  devicesAreShared: true,
  keepsWords: true,
  opening: ({ wordCount }) => ({ dealt: wordCount, stage: null }),
  roundNumber: ({ game, seat }) => playerOf(game, seat.player)?.round?.number ?? 0,
  decide,
  view,
  end: (game, world) =>
    roster(game)
      .filter(isPlaying)
      .reduce((next, player) => cutOff(next, player, world), game),
  // A pupil says who they are, to see their words.
  outlastsEnd: (command) =>
    command.type === "resume" || (command.type === "play" && command.ifKnown !== undefined),
  describe(game, player) {
    const { settings } = game;
    const done = Math.min(wordsDone(player), settings.wordCount);
    const state = done === settings.wordCount ? "finished" : "playing";
    return { state, done, score: player.wonInFirstPass, personalCode: codeOf(game, player) };
  },
};
