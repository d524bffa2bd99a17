import { t } from "#i18n";
import type { RoundStatus } from "../../../worker/common/protocol";

export const STATUSES: Record<RoundStatus, string> = {
  won: t({ message: "won", context: "round" }),
  lost: t({ message: "lost", context: "round" }),
  unfinished: t({ message: "unfinished", context: "round" }),
  playing: "",
};
