import type { ClassGame, Mark } from "./class-protocol";
import { isPlayedTogether } from "./format-defaults";

/** Without this, a pupil who stopped their homework after one word would seem to have full marks. */
export function wordsNotDone({ format, wordCount }: ClassGame, { played }: Mark): number {
  return isPlayedTogether(format) ? 0 : Math.max(0, wordCount - played);
}
