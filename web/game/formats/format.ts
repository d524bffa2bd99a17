import type { JSX } from "preact";
import type { View } from "../../../worker/common/protocol";
import type { Connection } from "../../net/connection";

export type ScreenName = "invite" | "results" | "thanks" | "report" | "options" | "set-word";

export interface SessionProps {
  view: View;
  connection: Connection;
  /** Opens a screen over the game, which Back closes. */
  open(screen: ScreenName): void;
  close(): void;
}

/** The page's side of a format. */
export interface Format {
  Game(props: SessionProps): JSX.Element;
  isMyTurn(view: View): boolean;
  /** The page's title while it is not this viewer's turn. */
  title(view: View): string;
  /** What this viewer is waiting to see change, for polling; null while they wait on nobody. */
  news(view: View): string | null;
}
