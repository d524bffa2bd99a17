import { refusal } from "#common/protocol/refusal";
import type { Command, Finale, FormatView, Options } from "#common/protocol/views";
import { distinctName, nameKey } from "#common/text/names";
import { isLastWord, record, roundView, tell } from "../boards";
import { dealRound, isUsedUp } from "../deck";
import { PODIUM } from "../leaders";
import { blankPlayer } from "../players";
import { abandon, type Round } from "../round";
import { makeMove, RULES } from "../rules/index";
import { assertHost } from "../seats";
import { type Game, type Player, type World, withOutput, withStage } from "../state";
import type { Context, Format } from "./format";

/** The turn and this word's points follow from its moves, so undoing one only has to drop it. */
interface Stage {
  round: Round | null;
  /** Each team's points from the words before it. */
  banked: number[];
}

function teamsFrom({ teams = ["A", "B"] }: Options): Player[] {
  const taken = new Set<string>();
  return teams.map((wanted, at) => {
    const name = distinctName(wanted, taken);
    taken.add(nameKey(name));
    return blankPlayer(at + 1, name);
  });
}

/** Which team makes a word's move, counted from 0. */
function teamAt({ players }: Game, { number }: Round, move: number): number {
  return (number - 1 + move) % players.length;
}

/** The team whose turn it is or, once the word is over, that made its last move. */
function teamOn(game: Game, round: Round): Player {
  const { length } = round.moves;
  const move = round.status === "playing" ? length : Math.max(0, length - 1);
  const team = game.players[teamAt(game, round, move)];
  if (!team) throw new Error("A game of teams has no team");
  return team;
}

function scoresOf(game: Game<Stage>): number[] {
  const { round, banked } = game.progress.stage;
  const scores = game.players.map((_, at) => banked[at] ?? 0);
  if (!round) return scores;
  for (const [at, { hit }] of round.moves.entries()) {
    const team = teamAt(game, round, at);
    const then = { ...round, moves: round.moves.slice(0, at + 1) };
    if (hit) scores[team] = (scores[team] ?? 0) + RULES[game.settings.rules].teamPoints(then);
  }
  return scores;
}

function openRound({ progress }: Game<Stage>): Round | undefined {
  const { round } = progress.stage;
  return round?.status === "playing" ? round : undefined;
}

function requireRound(game: Game<Stage>): Round {
  const round = openRound(game);
  if (!round) throw refusal("noRound");
  return round;
}

function withRound(game: Game<Stage>, round: Round): Game<Stage> {
  const next = withStage(game, { round });
  return round.status === "playing" ? next : record(next, [{ player: teamOn(game, round), round }]);
}

function close(game: Game<Stage>, world: World): Game<Stage> {
  const round = openRound(game);
  return round ? withRound(game, abandon(round, "closed", world.now)) : game;
}

function deal(before: Game<Stage>, world: World): Game<Stage> {
  const [game, round] = dealRound(close(before, world), world);
  return withStage(game, { banked: scoresOf(game), round });
}

function decide({ game, seat, world }: Context<Stage>, command: Command): Game<Stage> | undefined {
  assertHost(seat);
  switch (command.type) {
    case "deal":
      return deal(game, world);
    case "guess":
    case "solve":
    case "hint": {
      const { round, slip } = makeMove(requireRound(game), command, game.settings, world.now);
      return slip ? withOutput(game, { slip }) : withRound(game, round);
    }
    case "tell":
      return tell(game, () => requireRound(game));
    case "skip":
      return withRound(game, abandon(requireRound(game), "gaveUp", world.now));
    case "undo": {
      const round = openRound(game);
      if (!round?.moves.length) throw refusal("nothingToUndo");
      return withRound(game, { ...round, moves: round.moves.slice(0, -1), movedAt: world.now });
    }
    default:
      return undefined;
  }
}

function finaleOf(list: { name: string; score: number }[]): Finale {
  const placed = list.map((team) => ({
    ...team,
    rank: list.filter(({ score }) => score > team.score).length + 1,
  }));
  const podium = placed.filter(({ rank, score }) => rank <= PODIUM && score > 0);
  return { podium: podium.sort((a, b) => a.rank - b.rank) };
}

function view({ game }: Context<Stage>): FormatView<"teams"> {
  const { settings, progress } = game;
  const { round } = progress.stage;
  const [open, scores] = [openRound(game), scoresOf(game)];
  const list = game.players.map(({ name }, at) => ({ name, score: scores[at] ?? 0 }));
  const isOver = round && !open && (progress.ended || isLastWord(settings, round.number));
  return {
    format: "teams",
    round: round && roundView(round, teamOn(game, round).name, settings),
    listUsedUp: !open && isUsedUp(game),
    finale: isOver ? finaleOf(list) : undefined,
    teams: {
      list,
      turn: open ? teamAt(game, open, open.moves.length) : progress.dealt % list.length,
    },
  };
}

/** One board on the host's screen. Each team is a player that no browser acts for. */
export const teams: Format<"teams", Stage> = {
  resultsArePublic: true,
  sendsEveryGuess: true,
  keepsWords: true,
  hasFixedPlayers: true,
  opening: (_, options) => ({ stage: { round: null, banked: [] }, players: teamsFrom(options) }),
  decide,
  view,
  end: close,
  moveOn: close,
  describe: () => () => ({ state: "playing" }),
};
