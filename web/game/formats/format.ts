import type { JSX } from "preact";
import type { FormatName, View } from "#common/protocol/views";
import type { ResultsPolicy } from "../panels/results";
import type { SessionProps } from "../session-props";

/** What the page needs to show one format of game, such as a race or homework. */
export interface Format<Name extends FormatName = FormatName> {
  Game(props: SessionProps<Name>): JSX.Element | null;
  /**
   * A one-player game: no "Your turn" title, no host controls, and no entry under "Recent games".
   */
  isAlone?: true;
  /** The panels that the header offers. By default, all three. */
  panels?: ("invite" | "results" | "options")[];
  /** Adds what this tab knows, and the server has not stored. */
  completed?(view: View<Name>): View<Name>;
  isMyTurn(view: View<Name>): boolean;
  /** This player would lose nothing by being taken on to the host's next game. */
  isWaiting(view: View<Name>): boolean;
  /** The page's title while it is not this viewer's turn. */
  title(view: View<Name>): string;
  /** True until the person at the device has said who they are. Results are hidden until then. */
  isStranger?(view: View<Name>): boolean;

  results: ResultsPolicy<Name>;
  /** What the host's options show in place of the list of players. */
  Players?(props: SessionProps<Name>): JSX.Element | null;
}
