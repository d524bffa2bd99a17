import type { Entry } from "#common/lists/entry";
import type {
  Command,
  FormatName,
  FormatView,
  Options,
  PlayerView,
  SetWordNews,
} from "#common/protocol/views";
import type { FinalRound, Game, Player, Seat, Settings, World } from "../state";

/** A game, and who is asking. */
export interface Context<Stage = unknown> {
  game: Game<Stage>;
  seat: Seat;
  world: World;
}

/** A format decides who gets which word, when, and who sees it. */
export interface Format<Name extends FormatName = FormatName, Stage = unknown> {
  /** Anyone with the code may see and save every round. Otherwise only the host may. */
  resultsArePublic?: true;
  /** Each guess is sent to everyone at once. Otherwise guesses are gathered for a moment. */
  sendsEveryGuess?: true;
  /** The names on one browser are taken to be different people, so removing one leaves the rest. */
  devicesAreShared?: true;
  /** An edit to a built-in list does not reach a game that has begun. */
  keepsWords?: true;
  /** Only its host may open it. It begins as it is made, and is in no list of games. */
  isPrivate?: true;
  /** It needs to know whose page is open, so as not to wait for one that has gone. */
  waitsForPages?: true;
  /** The host cannot remove or merge its players. */
  hasFixedPlayers?: true;
  opening(
    settings: Settings,
    options: Options,
  ): { stage: Stage; dealt?: number; players?: Player[] };
  /** A command with another `round` than this is stale. By default it is the count of words dealt. */
  roundNumber?(context: Context<Stage>): number;
  /** The game with the player's next word begun, if the command is about that word. Only a move stores it. */
  ahead?(context: Context<Stage>, command: Command): Game<Stage> | undefined;
  /** Where rounds are numbered on through several passes: which of the list's words a round is on. */
  placeInList?(game: Game<Stage>, round: Pick<FinalRound, "number" | "player">): number;
  /** The next game; undefined for a command that this format does not have. */
  decide(context: Context<Stage>, command: Command): Game<Stage> | undefined;
  /** Takes the players whom the host is removing out of play. */
  withdraw?(game: Game<Stage>, ids: number[], world: World): Game<Stage>;
  /** Puts the real player wherever the stage names a duplicate. */
  merge?(game: Game<Stage>, duplicate: number, real: number): Game<Stage>;
  /** Puts the united seat wherever the stage names the old one, once their browsers are linked. */
  unite?(game: Game<Stage>, old: Seat, united: Seat): Game<Stage>;
  /** Makes every open round final. */
  end(game: Game<Stage>, world: World): Game<Stage>;
  /** Closes what is open when the players are taken to another game, or the game expires. */
  moveOn?(game: Game<Stage>, world: World): Game<Stage>;
  /** Whether a command is still taken once the game has ended. */
  outlastsEnd?(command: Command): boolean;
  /** What follows from a command, before its caller is answered. */
  settle?(game: Game<Stage>, world: World): Game<Stage>;
  /** What follows once the caller has been shown how their command turned out. */
  advance?(game: Game<Stage>, world: World): Game<Stage>;
  view(context: Context<Stage>): FormatView<Name>;
  /** Words that closed before anyone had made a move, and so are in no result. */
  untouched?(game: Game<Stage>): Entry[] | undefined;
  /** For the home page, and for the preview of a link. */
  setWordNews?(context: Context<Stage>): SetWordNews | undefined;
  /** What the host's list of players says beside each name, if more than whether they are at a word. */
  describe?(game: Game<Stage>): (player: Player) => Omit<PlayerView, "id" | "name">;
}
