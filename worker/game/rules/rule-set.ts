import type {
  Command,
  DetailedResult,
  ExtraKey,
  Move,
  Options,
  Slip,
} from "#common/protocol/views";
import type { Round } from "../round";
import type { FinalRound, Settings, WordList } from "../state";

export type MoveCommand = Extract<Command, { type: "guess" | "solve" | "hint" }>;

/** The move that a command makes, or why it makes none. */
export type Attempt = { move?: Move; slip?: Slip };

/** A game's rules decide what a move is, what it shows, and what it is worth. */
export interface RuleSet {
  /** The settings that depend on the rules, for a new game. */
  settingsFor(
    options: Options,
    list: WordList,
  ): Pick<Settings, "prompt" | "hints" | "accents" | "capitals" | "extraKeys">;
  attempt(round: Round, command: MoveCommand, settings: Settings): Attempt;
  /** As much of the word as the round's moves have uncovered. */
  starWord(round: Round): string;
  /** The clue, with the word masked in it. */
  clue(round: Pick<Round, "word" | "clue" | "also" | "language">): string | undefined;
  /** The keys that a round needs beside its alphabet. */
  extraKeys?(round: Round, settings: Settings): ExtraKey[] | undefined;
  /** How far a round in play has got, from 0 to 1. */
  progress(round: Round): number;
  /** What a team scores for the round's last move, which was a hit. */
  teamPoints(round: Round): number;
  /** In a race, whoever makes no try at a word that others have tried has not got it. */
  isTest?: true;
  /** What its result says of how the word was written, under rules that ask for that. */
  writing?(round: FinalRound): Pick<DetailedResult, "spelt" | "typed" | "looked">;
}
