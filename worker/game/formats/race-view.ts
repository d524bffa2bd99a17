import type { Finale, FormatView, RoundView } from "#common/protocol/views";
import { isLastWord, roundView } from "../boards";
import { isUsedUp } from "../deck";
import { leaders, podiumOf, rankOf } from "../leaders";
import { playerOf, roster } from "../players";
import { abandon } from "../round";
import { RULES } from "../rules/index";
import type { Game } from "../state";
import type { Context } from "./format";
import { boardsIn, headcount, presenceIn, roundOf, type Stage, sitsOut } from "./race-stage";

function ownRound(context: Context<Stage>): RoundView | null {
  const { game, seat } = context;
  const { stage } = game.progress;
  const player = playerOf(game, seat.player);
  const round = player && roundOf(stage, player);
  if (!player || !round || sitsOut(context)) return null;
  // Whoever lost early must not learn the word while the others still guess.
  return stage.open
    ? roundView(round, player.name, game.settings, round.status === "won")
    : roundView(abandon(round, "closed", 0), player.name, game.settings);
}

/** From 0 to 100, with a finished board counted as complete. */
function classProgress(game: Game<Stage>): number {
  const presenceOf = presenceIn(game);
  const { progress } = RULES[game.settings.rules];
  const shares = boardsIn(game)
    .filter(({ player }) => presenceOf(player) === "playing")
    .map(({ round }) => (round.status === "playing" ? progress(round) : 1));
  return Math.round((100 * shares.reduce((sum, share) => sum + share, 0)) / (shares.length || 1));
}

function finale({ game, seat }: Context<Stage>): Finale | undefined {
  const { settings, progress } = game;
  const isOver = progress.ended
    ? progress.dealt > 0
    : !progress.stage.open && isLastWord(settings, progress.dealt);
  if (!isOver) return undefined;
  const [players, you] = [roster(game), playerOf(game, seat.player)];
  return {
    podium: podiumOf(leaders(players)),
    place: you && rankOf(you, players),
  };
}

export function view(context: Context<Stage>): FormatView<"race"> {
  const { game, seat } = context;
  const { blank, open, previousWord, tally } = game.progress.stage;
  return {
    format: "race",
    round: ownRound(context),
    listUsedUp: !open && isUsedUp(game),
    finale: finale(context),
    race: {
      open,
      board: blank && roundView(blank, "", game.settings, !open),
      previousWord,
      sitsOut: sitsOut(context) || undefined,
      ...headcount(game),
      progress: seat.host ? classProgress(game) : undefined,
      leaders: seat.host && !open ? leaders(roster(game)) : undefined,
      tally: seat.host && !open ? tally : undefined,
    },
  };
}
