import type { Command, FormatView, PlayerView } from "../../common/protocol";
import type { Change, Game, Player, Seat, World } from "../state";

export interface Context<Stage = unknown> {
  game: Game<Stage>;
  seat: Seat;
  world: World;
}

/** A format decides who gets which word, when, and who sees it. */
export interface Format<Stage = unknown> {
  /** Boards, names and results are public, and every move is sent to everyone at once. */
  allWatch: boolean;
  /** Everyone gets the same `count` words, in their own time, and may take turns on one device. */
  selfPaced: boolean;
  openingStage: Stage;
  /** What a command's `round` must match. */
  roundNumber(context: Context<Stage>): number;
  /** Undefined for a command that this format does not have. */
  decide(context: Context<Stage>, command: Command): Change<Stage> | undefined;
  /** Takes the players whom the host is removing out of play. */
  withdraw(context: Context<Stage>, ids: number[]): Change<Stage>;
  /** Makes every open round final. */
  end(context: Context<Stage>): Change<Stage>;
  /** What follows from a command, before its caller is answered. */
  settle?(context: Context<Stage>): Change<Stage> | undefined;
  /** What follows once the caller has been shown how their command turned out. */
  advance?(context: Context<Stage>): Change<Stage> | undefined;
  view(context: Context<Stage>): FormatView;
  /** What the host's list of players says beside a name. */
  describe(game: Game<Stage>, player: Player): Omit<PlayerView, "id" | "name">;
}
