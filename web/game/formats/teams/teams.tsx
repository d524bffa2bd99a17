import { t } from "#i18n";
import type { Format } from "../format";
import { Scoreboard, TeamNames, Whiteboard } from "./whiteboard";

export const format: Format<"teams"> = {
  results: { forClass: false, Summary: Scoreboard },
  Game: Whiteboard,
  Players: TeamNames,
  isMyTurn: () => false,
  isWaiting: () => true,
  title: () => t`Teams`,
};
