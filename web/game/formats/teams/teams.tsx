import { lazy } from "../../../ui/lazy";
import type { Format } from "../format";

export const teams: Format<"teams"> = {
  results: { forClass: false, Summary: lazy("Scoreboard", () => import("./whiteboard")) },
  Game: lazy("Whiteboard", () => import("./whiteboard")),
  Players: lazy("TeamNames", () => import("./whiteboard")),
  isMyTurn: () => false,
  isWaiting: () => true,
  title: () => "Teams",
  news: ({ round }) => JSON.stringify(round),
};
