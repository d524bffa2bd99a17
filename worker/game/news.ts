import type { View } from "#common/protocol/views";
import { FORMATS } from "./formats/index";

/** What a page with no socket must hear at once, and what its host should hear soon. */
export function newsIn(view: View): { urgent: unknown; soon?: unknown } {
  if (FORMATS[view.format].sendsEveryGuess) {
    // A wait counts down by itself, so only its start and its end are news.
    const withoutWaits = (key: string, value: unknown): unknown =>
      key === "skippableIn" ? typeof value === "number" : value;
    return { urgent: JSON.stringify(view, withoutWaits) };
  }
  // A player's own moves are answered, and classmates' progress can wait.
  const { ended, locked, next, finale, nameRemoved, you, isHost } = view;
  const word = "race" in view && [view.race.open, view.race.board?.number, view.race.sitsOut];
  return {
    urgent: [word, ended, locked, next, finale, nameRemoved, you?.id, you?.name, view.class?.pupil],
    soon: isHost ? view : undefined,
  };
}
