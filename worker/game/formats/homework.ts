import { readCode } from "../../common/codes";
import type { Command, FormatView } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { assertRoomForRound, boardOf, giveUp, guessOn, inPlay, recordIfOver } from "../boards";
import { wordAt } from "../deck";
import { join, playerOf, roster } from "../players";
import { startRound } from "../round";
import { roundView } from "../round-view";
import { actFor, assertMayBringPlayer } from "../seats";
import { type Game, type Player, type World, withPlayers, withSeats } from "../state";
import type { Context, Format } from "./format";

function isPlaying({ round }: Player): boolean {
  return round?.status === "playing";
}

function wordsDone(player: Player): number {
  return (player.round?.number ?? 0) - (isPlaying(player) ? 1 : 0);
}

function atEndOfList({ settings }: Game, player: Player): boolean {
  return (
    !isPlaying(player) && wordsDone(player) > 0 && wordsDone(player) % settings.wordCount === 0
  );
}

function nextWord(game: Game<null>, player: Player, world: World): Game<null> {
  const { settings } = game;
  assertRoomForRound(game.finishedCount + roster(game).filter(isPlaying).length);
  const done = wordsDone(player);
  const { entry, language } = wordAt(done % settings.wordCount, settings, world);
  return withPlayers(game, { ...player, round: startRound(done + 1, entry, language, world.now) });
}

function play({ game: before, seat, world }: Context<null>, name: string): Game<null> {
  const { player, game } = join(before, seat, name, { numberTwins: true, random: world.random });
  return isPlaying(player) || atEndOfList(game, player) ? game : nextWord(game, player, world);
}

function resume({ game, seat }: Context<null>, typed: string): Game<null> {
  assertMayBringPlayer(seat);
  const code = readCode("personal", typed);
  const player = roster(game).find(({ personalCode }) => personalCode === code);
  if (!player) throw refusal("noSuchPersonalCode");
  return withSeats(game, actFor(seat, player));
}

function stop(game: Game<null>, player: Player | undefined, world: World): Game<null> {
  const board = inPlay(boardOf(player));
  return recordIfOver(giveUp(game, board, world.now), board.player);
}

function decide(context: Context<null>, command: Command): Game<null> | undefined {
  const { game, seat, world } = context;
  const player = playerOf(game, seat.player);
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "resume":
      return resume(context, command.personalCode);
    case "guess": {
      const board = inPlay(boardOf(player));
      return recordIfOver(guessOn(game, board, command.letter, world.now), board.player);
    }
    case "skip":
      return stop(game, player, world);
    case "again":
      if (!player || !atEndOfList(game, player)) throw refusal("listUnfinished");
      return nextWord(game, player, world);
    default:
      return undefined;
  }
}

function view({ game, seat }: Context<null>): FormatView<"homework"> {
  const player = playerOf(game, seat.player);
  return {
    format: "homework",
    round: player?.round ? roundView(player.round, player.name, game.settings) : null,
    listUsedUp: player !== undefined && atEndOfList(game, player),
    homework: { personalCode: player?.personalCode },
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
      .reduce((next, player) => stop(next, player, world), game),
  describe({ settings }, player) {
    const done = Math.min(wordsDone(player), settings.wordCount);
    const state = done === settings.wordCount ? "finished" : "playing";
    return { state, done, personalCode: player.personalCode };
  },
};
