import type { ClassGame } from "#common/protocol/class-views";
import { givenTitle } from "#common/protocol/packs";
import type { FormatName } from "#common/protocol/views";
import { t } from "#i18n";

export const FORMAT_NAMES: Record<FormatName, string> = {
  race: t`Race`,
  teams: t`Teams`,
  homework: t`Homework`,
  turns: t`Turns`,
  solo: t`Quick game`,
  challenge: t`Challenge`,
};

export function titleOf(game: Pick<ClassGame, "title" | "topic" | "format" | "test">): string {
  const title = givenTitle(game);
  if (game.test) return title ? t`Test: ${title}` : t`Test`;
  return title ?? FORMAT_NAMES[game.format];
}
