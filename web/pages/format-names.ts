import { t } from "#i18n";
import type { FormatName } from "../../worker/common/protocol";

export const FORMAT_NAMES: Record<FormatName, string> = {
  race: t`Race`,
  teams: t`Teams`,
  homework: t`Homework`,
  turns: t`Turns`,
  solo: t`Quick game`,
  challenge: t`Challenge`,
};
