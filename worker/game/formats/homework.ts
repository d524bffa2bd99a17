import { readCode } from "../../common/codes";
import type { Command, FormatView } from "../../common/protocol";
import { Refusal } from "../../common/refusal";
import { assertRoomForRound, boardOf, finalizing, giveUp, guessOn, inPlay } from "../boards";
import { entryAt } from "../deck";
import { actFor, assertMayBringPlayer, join, playerOf, roster } from "../players";
import { startRound } from "../round";
import { roundView } from "../round-view";
import { type Change, combine, type Game, type Player } from "../state";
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

function nextWord({ game, world }: Context<null>, player: Player): Change<null> {
  const { settings } = game;
  assertRoomForRound(game.finishedCount + roster(game).filter(isPlaying).length);
  const done = wordsDone(player);
  const entry = entryAt(done % settings.wordCount, settings, world);
  const round = startRound(done + 1, entry, settings.language, world.now);
  return { players: [{ ...player, round }] };
}

function play(context: Context<null>, name: string): Change<null> {
  const { game, seat, world } = context;
  const { player, change } = join(game, seat, name, { numberTwins: true, random: world.random });
  if (isPlaying(player) || atEndOfList(game, player)) return change;
  return combine(change, nextWord(context, player));
}

function resume({ game, seat }: Context<null>, typed: string): Change<null> {
  assertMayBringPlayer(seat);
  const code = readCode("personal", typed);
  const player = roster(game).find(({ personalCode }) => personalCode === code);
  if (!player) {
    throw new Refusal(
      "not_found",
      "Nobody here has that personal code. Ask the host to look it up.",
    );
  }
  return { seats: [actFor(seat, player)] };
}

function decide(context: Context<null>, command: Command): Change<null> | undefined {
  const { game, seat, world } = context;
  const player = playerOf(game, seat.player);
  switch (command.type) {
    case "play":
      return play(context, command.name);
    case "resume":
      return resume(context, command.personalCode);
    case "guess":
      return finalizing(guessOn(game, inPlay(boardOf(player)), command.letter, world.now));
    case "skip":
      return finalizing(giveUp(inPlay(boardOf(player)), world.now));
    case "again":
      if (!player || !atEndOfList(game, player)) {
        throw new Refusal("not_now", "Finish the list before you go through it again.");
      }
      return nextWord(context, player);
    default:
      return undefined;
  }
}

function view({ game, seat }: Context<null>): FormatView {
  const player = playerOf(game, seat.player);
  return {
    round: player?.round ? roundView(player.round, player.name, game.settings) : null,
    listUsedUp: player !== undefined && atEndOfList(game, player),
    homework: { personalCode: player?.personalCode },
  };
}

/** Each player works through the same words at their own pace. */
export const homework: Format<null> = {
  allWatch: false,
  selfPaced: true,
  openingStage: null,
  roundNumber: ({ game, seat }) => playerOf(game, seat.player)?.round?.number ?? 0,
  decide,
  view,
  withdraw: () => ({}),
  end({ game, world }) {
    const open = roster(game).filter(isPlaying);
    const players = open.flatMap((each) => giveUp(inPlay(boardOf(each)), world.now).players ?? []);
    return finalizing({ players });
  },
  describe({ settings }, player) {
    const done = Math.min(wordsDone(player), settings.wordCount);
    const state = done === settings.wordCount ? "finished" : "playing";
    return { state, done, personalCode: player.personalCode };
  },
};
