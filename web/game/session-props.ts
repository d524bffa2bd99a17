import type { FormatName, View } from "../../worker/common/protocol";
import type { Connection } from "../net/connection";

import type { Sound } from "./sound";

export type PanelName = "invite" | "results" | "thanks" | "report" | "options" | "set-word";

export interface SessionProps<Name extends FormatName = FormatName> {
  view: View<Name>;
  connection: Connection;
  /** Opens a panel over the game, which Back closes. */
  open(panel: PanelName): void;
  close(): void;
  sound: Sound;
}
