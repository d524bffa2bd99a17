import type { HomeworkProgress } from "../common/class-protocol";
import { isPlayedTogether } from "../common/format-defaults";
import { toClassGame } from "./marks";
import type { Register } from "./register";
import type { Tally } from "./tally";
import type { GameRecord } from "./tries";

/** How many pupils have finished each homework that is still open. */
export function progressOf(
  { pupils }: Register,
  tally: Tally,
  games: GameRecord[],
): HomeworkProgress[] {
  return games
    .filter(({ state, format }) => state === "open" && !isPlayedTogether(format))
    .map((game) => ({
      ...toClassGame(game),
      done: pupils.filter(({ id }) => tally.markOf(id, game)?.played === game.wordCount).length,
      pupils: pupils.length,
    }));
}
