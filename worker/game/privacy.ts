import { refusal } from "../common/refusal";
import { formatOf } from "./formats";
import { type Holder, pupilHolder } from "./holder";
import type { Game } from "./state";

/** A practice opens only for its pupil, and a game that is played alone for its player. */
export function assertMayOpen(game: Game, holder: Holder): void {
  const { class: tie, date } = game.settings;
  if (tie?.practiceOf && holder !== pupilHolder(tie.practiceOf))
    throw refusal("othersPractice", { classCode: tie.code });
  if (formatOf(game).isPrivate && !game.seats.get(holder)?.host)
    throw refusal("othersGame", { isDaily: date !== undefined });
}
