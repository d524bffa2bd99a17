import type { JSX } from "preact";
import type { FormatName, View } from "../../../worker/common/protocol";
import type { ResultsPolicy } from "../panels/results";
import type { SessionProps } from "../session-props";

/** The page's side of a format. */
export interface Format<Name extends FormatName = FormatName> {
  format: Name;
  name: string;
  /** One line for the host who is choosing. */
  about: string;
  Game(props: SessionProps<Name>): JSX.Element;
  isMyTurn(view: View<Name>): boolean;
  /** The page's title while it is not this viewer's turn. */
  title(view: View<Name>): string;
  /** What this viewer is waiting to see change, for polling; null while they wait on nobody. */
  news(view: View<Name>): string | null;
  results: ResultsPolicy<Name>;
}
