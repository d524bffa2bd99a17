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
  parts: RulesParts;
}

export interface BoardProps extends RoundProps {
  mine: boolean;
  caption: string;
  /** Shown once the round is over, or during it to those who watch. */
  children?: ComponentChildren;
  /** Shown under the board, both during the round and after it. */
  footer?: ComponentChildren;
}

export type RoundProps = SessionProps & { round: RoundView };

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
  TestBoard?(props: BoardProps): JSX.Element;
  ProjectedWord(props: RoundProps): JSX.Element;
  ProjectedClue(props: RoundProps): JSX.Element;
  /** Says the current word aloud on the host's device. */
  Dictating?(props: RoundProps): JSX.Element | null;
  /** What a screen reader says of a new word. */
  introduction(round: RoundView): string;
  TeamMessage(props: ControlsProps): JSX.Element;
  TeamMoves(props: TeamMovesProps): JSX.Element;
  HowToPlay(view: View): JSX.Element;
  /** What these rules add to the Options panel. */
  OwnOptions(props: SessionProps): JSX.Element | null;
  /** The report's account of each word, and the key to its grid. */
  ReportWords(props: Report & { language: string }): JSX.Element;
  ReportKey(props: Report & { language: string }): JSX.Element;
  scores: ScoreWording;
  /** A player who misspells a word copies it out before going on. */
  endsInCopying?: true;
  /**
   * Hides Invite, Results and the personal code during a word, since a young child may press things
   * by mistake.
   */
  isBare?: true;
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
