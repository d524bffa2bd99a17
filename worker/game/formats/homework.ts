import { readCode } from "#common/protocol/codes";
import { refusal } from "#common/protocol/refusal";
import { scores } from "#common/protocol/rules";
import type { Command, FormatView } from "#common/protocol/views";
import { nameKey } from "#common/text/names";
import {
  assertRoomForRound,
  boardOf,
  boardView,
  endBoard,
  inPlay,
  onOwnBoard,
  stopBoard,
} from "../boards";
import { QUARTER_HOUR_MS } from "../calendar";
import { shuffled, wordAt } from "../deck";
import { type Joining, join } from "../joining";
import { hasPlayed, ownerOf, playerOf, roster } from "../players";
import { takeOut } from "../removal";
import { type Round, startRound } from "../round";
import { actFor, assertMayBringPlayer } from "../seats";
import {
  type FinalRound,
  type Game,
  type Player,
  type World,
  withPlayers,
  withSeats,
} from "../state";
import type { Context, Format } from "./format";

function isPlaying({ round }: Player): boolean {
  return round?.status === "playing";
}

function isDone({ round }: Player): boolean {
  return round !== null && round.status !== "playing" && round.stop !== "closed";
}

function wordsDone(player: Player): number {
  return (player.round?.number ?? 1) - (isDone(player) ? 0 : 1);
}

/** Rounds are numbered on through every pass, and a pass at the missed words skips the numbers of the rest. */
function placeInPass({ settings }: Game, number: number): number {
  return ((number - 1) % settings.wordCount) + 1;
}

/** `order` is a pupil's own, in a test. */
function placeInOrder(game: Game, order: number[] | undefined, number: number): number {
  return order?.[number - 1] ?? placeInPass(game, number);
}

function placeInList(game: Game, round: Pick<FinalRound, "number" | "player">): number {
  return placeInOrder(game, playerOf(game, round.player)?.order, round.number);
}

function orderForTest({ settings }: Game, { random }: World): number[] | undefined {
  if (!settings.class?.isTest) return undefined;
  const places = Array.from({ length: settings.wordCount }, (_, at) => at + 1);
  return shuffled(places, places.length, random);
}

function atEndOfList(game: Game, player: Player): boolean {
  const last = player.round?.pass?.at(-1) ?? game.settings.wordCount;
  return isDone(player) && placeInPass(game, wordsDone(player)) === last;
}

function begin(
  game: Game<null>,
  player: Player,
  number: number,
  pass: number[] | undefined,
  world: World,
): Game<null> {
  assertRoomForRound(game.finishedCount + roster(game).filter(isPlaying).length);
  const { order = orderForTest(game, world) } = player;
  const place = placeInOrder(game, order, number);
  const dealt = wordAt(place - 1, game.settings, world);
  const round = { ...startRound(number, dealt, game.settings, world), pass };
  return withPlayers(game, { ...player, order, round });
}

function nextNumber(game: Game, player: Player): number {
  const done = wordsDone(player);
  const place = placeInPass(game, done);
  return done + (player.round?.pass?.find((later) => later > place) ?? place + 1) - place;
}

function nextWord(game: Game<null>, player: Player, world: World): Game<null> {
  return begin(game, player, nextNumber(game, player), player.round?.pass, world);
}

/** The places of the words whose latest round did not score. */
function missedPlaces(game: Game, { id }: Player, world: World): number[] {
  const missed = new Set<number>();
  for (const round of world.finalRounds()) {
    if (ownerOf(game, round.player)?.id !== id) continue;
    missed[scores(round, game.settings.rules) ? "delete" : "add"](placeInList(game, round));
  }
  if (missed.size === 0) throw refusal("nothingMissed");
  return [...missed].sort((a, b) => a - b);
}

function again(
  game: Game<null>,
  player: Player | undefined,
  world: World,
  onlyMissed?: boolean,
): Game<null> {
  const { wordCount, class: tie } = game.settings;
  if (tie?.isTest) throw refusal("oneGoAtTest");
  if (!player || !atEndOfList(game, player)) throw refusal("listUnfinished");
  const pass = onlyMissed ? missedPlaces(game, player, world) : undefined;
  const before = Math.ceil(wordsDone(player) / wordCount) * wordCount;
  return begin(game, player, before + (pass?.[0] ?? 1), pass, world);
}

function play(context: Context<null>, joining: Joining & { again?: boolean }): Game<null> {
  const { player, game } = join(context, joining);
  const returns = joining.ifKnown === "return" && player.round !== null;
  if (returns || isPlaying(player)) return game;
  if (!atEndOfList(game, player)) return nextWord(game, player, context.world);
  return joining.again ? again(game, player, context.world) : game;
}

/** Storing each word as it is begun would be a quarter of the rows that a class writes in spelling. */
function ahead({ game, seat, world }: Context<null>, command: Command): Game<null> | undefined {
  const player = playerOf(game, seat.player);
  if (!player || !isDone(player) || atEndOfList(game, player)) return undefined;
  const isMeant =
    command.round === nextNumber(game, player) || (command.type === "play" && command.peek);
  return isMeant ? nextWord(game, player, world) : undefined;
}

function resume({ game, seat }: Context<null>, typed: string): Game<null> {
  if (game.settings.class) throw refusal("noSuchPersonalCode");
  assertMayBringPlayer(seat);
  const code = readCode("personal", typed);
  const coded = game.players.find(({ personalCode }) => personalCode === code);
  const player = coded && ownerOf(game, coded.id);
  if (!player || player.removed) throw refusal("noSuchPersonalCode");
  const resumed = withSeats(game, actFor(seat, player));
  // A pupil who typed their name here before finding their code became "Mia (2)", who is taken out.
  const last = playerOf(game, seat.player);
  if (!last?.isTwin || last === player || hasPlayed(last)) return resumed;
  if (nameKey(last.typedName) !== nameKey(player.typedName)) return resumed;
  return takeOut(withPlayers(resumed, { ...last, typedName: "" }), [last.id], "left");
}

/** A word that was dealt and not begun leaves no result. */
function cutOff(game: Game<null>, player: Player, world: World): Game<null> {
  const board = inPlay(boardOf(player));
  return (board.round.moves.length > 0 ? endBoard : stopBoard)(game, board, "closed", world.now);
}

/** A wrong try counts as practice on its own day, even if its word ends on another day, or never. */
function withRetryNoted(game: Game<null>, before: Player | undefined, { now }: World): Game<null> {
  const player = playerOf(game, before?.id);
  if (!player?.pupil || player === before || !isPlaying(player)) return game;
  const retriedAt = new Set(player.retriedAt).add(now - (now % QUARTER_HOUR_MS));
  return withPlayers(game, { ...player, retriedAt: [...retriedAt] });
}

function decide(context: Context<null>, command: Command): Game<null> | undefined {
  const { game, seat, world } = context;
  const player = playerOf(game, seat.player);
  switch (command.type) {
    case "play":
      return play(context, command);
    case "resume":
      return resume(context, command.personalCode);
    case "again":
      return again(game, player, world, command.missed);
    default: {
      const next = onOwnBoard(game, command, world, () => inPlay(boardOf(player)));
      return next && command.type === "solve" ? withRetryNoted(next, player, world) : next;
    }
  }
}

/** A class's pupils sign in with the class's codes, so its games show none. */
function codeOf({ settings }: Game, { personalCode }: Player): string | undefined {
  return settings.class ? undefined : personalCode;
}

function passOf(game: Game, { number, pass }: Round): { place: number; of: number } {
  const place = placeInPass(game, number);
  return pass
    ? { place: pass.indexOf(place) + 1, of: pass.length }
    : { place, of: game.settings.wordCount };
}

function view({ game, seat }: Context<null>): FormatView<"homework"> {
  const player = playerOf(game, seat.player);
  return {
    format: "homework",
    round: boardView(boardOf(player), game),
    listUsedUp: player !== undefined && atEndOfList(game, player),
    homework: {
      personalCode: player && codeOf(game, player),
      score: player?.wonInFirstPass,
      pass: player?.round ? passOf(game, player.round) : undefined,
    },
  };
}

/** Each player works through the same words at their own pace. */
export const homework: Format<"homework", null> = {
  devicesAreShared: true,
  keepsWords: true,
  opening: ({ wordCount }) => ({ dealt: wordCount, stage: null }),
  roundNumber: ({ game, seat }) => playerOf(game, seat.player)?.round?.number ?? 0,
  placeInList,
  ahead,
  decide,
  view,
  end: (game, world) =>
    game.players.filter(isPlaying).reduce((next, player) => cutOff(next, player, world), game),
  // After the end a pupil can still say who they are, to see their results.
  outlastsEnd: (command) =>
    command.type === "resume" || (command.type === "play" && command.ifKnown !== undefined),
  describe: (game) => (player) => {
    const { wordCount } = game.settings;
    const done = Math.min(wordsDone(player), wordCount);
    const state = done === wordCount ? "finished" : "playing";
    return { state, done, score: player.wonInFirstPass, personalCode: codeOf(game, player) };
  },
};
