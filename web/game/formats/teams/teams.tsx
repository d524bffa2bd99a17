import { t } from "#i18n";
import { lazy } from "../../../ui/lazy";
import type { Format } from "../format";

const whiteboard = () => import("./whiteboard");

export const teams: Format<"teams"> = {
  results: { forClass: false, Summary: lazy("Scoreboard", whiteboard) },
  Game: lazy("Whiteboard", whiteboard),
  Players: lazy("TeamNames", whiteboard),
  isMyTurn: () => false,
  isWaiting: () => true,
  title: () => t`Teams`,
};
