import type { ClassGame } from "../../../worker/common/class-protocol";
import { givenTitle } from "../../../worker/common/titles";
import { FORMAT_NAMES } from "../format-names";

export function titleOf(game: Pick<ClassGame, "title" | "topic" | "format">): string {
  return givenTitle(game) ?? FORMAT_NAMES[game.format];
}
