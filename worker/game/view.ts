import type { View } from "../common/protocol";
import { formatOf } from "./formats";
import { playerOf, playersOf, roster } from "./players";
import { removedPlayers } from "./removal";
import { assertAdmitted, seatOf } from "./seats";
import type { Game, World } from "./state";

/** All that one browser may see of a game. Every answer and every frame is built here. */
export function viewFor(game: Game, browser: string, world: World): View {
  const { settings, progress } = game;
  const format = formatOf(game);
  const seat = seatOf(game, browser);
  assertAdmitted(seat);
  const you = playerOf(game, seat.player);
  const inFileOrder = settings.list === "default" && !settings.shuffle;
  const common = {
    code: settings.code,
    rules: settings.rules,
    maxGuesses: settings.maxGuesses,
    language: settings.language,
    picture: settings.picture,
    wordCount: settings.wordCount,
    wordIndex: inFileOrder ? settings.startAt + progress.dealt : undefined,
    locked: progress.locked,
    ended: progress.ended,
    isHost: seat.host,
    you: you ? { id: you.id, name: you.name, won: you.won, isTwin: you.isTwin } : null,
    nameRemoved: !you && !seat.host && seat.removedPlayers.length > 0,
    namesHere: playersOf(game, seat.players).map(({ name }) => name),
    resultCount: seat.host || format.resultsArePublic ? game.finishedCount : undefined,
    players: seat.host
      ? roster(game).map((each) => ({
          id: each.id,
          name: each.name,
          ...format.describe(game, each),
        }))
      : undefined,
    removed: seat.host ? removedPlayers(game) : undefined,
  };
  return Object.assign(common, format.view({ game, seat, world }));
}
