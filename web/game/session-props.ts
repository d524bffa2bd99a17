import type { ComponentChildren, JSX } from "preact";
import type {
  Command,
  FormatName,
  Leader,
  Report,
  RoundView,
  Slip,
  View,
} from "#common/protocol/views";
import type { Connection } from "../net/connection";
import type { Sound } from "./sound";

export type PanelName =
  "invite" | "results" | "thanks" | "report" | "options" | "set-word" | "working";

export interface SessionProps<Name extends FormatName = FormatName> {
  view: View<Name>;
  connection: Connection;
  /** Opens a panel over the game, which Back closes. */
  open(panel: PanelName): void;
  close(): void;
  sound: Sound;
  format: Format;
  parts: RulesParts;
}

export type RoundProps<Name extends FormatName = FormatName> = SessionProps<Name> & {
  round: RoundView;
};

/** What the page needs to show one format of game, such as a race or homework. */
export interface Format<Name extends FormatName = FormatName> {
  Game(props: SessionProps<Name>): JSX.Element | null;
  /** One player only: no "Your turn" title, no host controls, no entry under "Recent games". */
  isAlone?: true;
  /** The panels that the header offers. By default, all three. */
  panels?: ("invite" | "results" | "options")[];
  /** Adds to a view what this tab knows, and the server has not stored. */
  completed?(view: View<Name>): View<Name>;
  isMyTurn?(view: View<Name>): boolean;
  /** This player would lose nothing by being taken on to the host's next game. */
  isWaiting?(view: View<Name>): boolean;
  /** The page's title while it is not this viewer's turn. */
  title(view: View<Name>): string;
  /** True until the person at the device has said who they are. Results are hidden until then. */
  isStranger?(view: View<Name>): boolean;
  /** What the host's options show in place of the list of players. */
  Players?(props: SessionProps<Name>): JSX.Element | null;

  /** The results may be projected, so their table starts folded. They download as a spreadsheet. */
  forClass?: true;
  /** Shown above everyone's results. */
  Summary?(props: SessionProps<Name>): JSX.Element | null;
  /** Shown above a player's own results. */
  OwnSummary?(props: SessionProps<Name>): JSX.Element;
  /** A key that changes whenever a player's own results need fetching again. */
  ownRoundsKey?(view: View<Name>): string;
}

export interface BoardProps extends RoundProps {
  mine: boolean;
  caption: string;
  /** Shown once the round is over, or during it to those who watch. */
  children?: ComponentChildren;
  /** Shown under the board, both during the round and after it. */
  footer?: ComponentChildren;
}

export interface Play {
  /** Why the last move changed nothing. */
  note?: string | Slip;
  /** While the player is writing the whole word: their text so far. */
  draft?: string;
  /** A guess, or the next letter of the draft. */
  press(letter: string): void;
  /** Resolves to false if the command was refused or changed nothing. */
  send(command: Command): Promise<boolean>;
  /** Call it with no `edit` to discard the draft and go back to guessing letters. */
  editDraft(edit?: (text: string) => string): void;
  solve(): unknown;
}

export type ControlsProps = RoundProps & { play: Play };

/** `children` are the moves that do not depend on the rules. */
export type TeamMovesProps = ControlsProps & { children: ComponentChildren };

/** What differs on the page between guessing letters and spelling. A game fetches only its own. */
export interface RulesParts {
  /** A player's own board, or one that they watch. */
  Board(props: BoardProps): JSX.Element;
  /** In place of `Board` in a test, which gives no feedback. */
  TestBoard?(props: BoardProps): JSX.Element;
  ProjectedWord(props: RoundProps): JSX.Element;
  ProjectedClue(props: RoundProps): JSX.Element;
  /** Says the current word aloud on the host's device. */
  Dictating?(props: RoundProps): JSX.Element | null;
  /** What a screen reader says of a new word. */
  introduction(round: RoundView): string;
  TeamMessage(props: ControlsProps): JSX.Element;
  TeamMoves(props: TeamMovesProps): JSX.Element;
  /** The first and last lines of the list of rules. */
  howToPlay(view: View): [first: string, last: string];
  /** What these rules add to the Options panel. */
  OwnOptions(props: SessionProps): JSX.Element | null;
  /** The report's account of each word, and the key to its grid. */
  ReportWords(props: Report & { language: string }): JSX.Element;
  ReportKey(props: Report & { language: string }): JSX.Element;
  scores: ScoreWording;
  /** A player who misspells a word copies it out before going on. */
  endsInCopying?: true;
  /** Hides Invite, Results and the personal code during a word, where a small child may tap. */
  isUncluttered?: true;
}

/** How scores are put into words: won, or spelt. */
export interface ScoreWording {
  /** Over a column of scores. */
  heading: string;
  words(count: number): string;
  soFar(count: number): string;
  own(score: number, of: number, isLaterGo?: boolean): string;
  /** How a class did on one word of a race. */
  tally(score: number, of: number): string;
  leader(leader: Leader): string;
  forTeams: string;
}
