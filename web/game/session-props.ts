import type { ComponentChildren } from "preact";
import type { FormatName, RoundView, View } from "../../worker/common/protocol";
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

export interface BoardProps extends SessionProps {
  round: RoundView;
  mine: boolean;
  caption: string;
  /** What comes after the round, or beside it for those who watch. */
  children?: ComponentChildren;
  /** What is there throughout. */
  footer?: ComponentChildren;
}
