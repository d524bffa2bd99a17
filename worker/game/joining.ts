import { newCode } from "#common/protocol/codes";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { IfKnown } from "#common/protocol/views";
import { nameKey, withoutInvisibles } from "#common/text/names";
import { pupilIn } from "./class-seats";
import type { Context } from "./formats/format";
import { blankPlayer, named, othersNamed, playerOf, playersOf, roster } from "./players";
import { actFor, assertMayBringPlayer, assertUnlocked, isBlocked } from "./seats";
import { type Game, type Player, withPlayers, withSeats } from "./state";

/** For a teacher who gives no name. An emoji needs no translation. */
const TEACHER = "🎓";

export interface Joining {
  /** Not needed in a class's game, which knows its pupils' names. */
  name?: string;
  ifKnown?: IfKnown;
  /** Names that differ in case are different players, so a name is numbered only if it is exactly another's. */
  namesAsTyped?: boolean;
}

/** This seat's players who have that name now, and then those who typed it on joining. */
function namesakes({ game, seat }: Context, name: string, namesAsTyped?: boolean): Player[] {
  const fold = namesAsTyped ? withoutInvisibles : nameKey;
  const key = fold(name);
  const removed = playersOf(game, isBlocked(seat) ? [] : seat.removedPlayers);
  const own = [
    ...playersOf(game, seat.players),
    ...removed.filter((player) => player.removed && !player.mergedInto),
  ];
  const called = own.filter((player) => fold(player.name) === key);
  return [...new Set([...called, ...own.filter((player) => fold(player.typedName) === key)])];
}

function assertPlaceFree({ game, seat }: Context, returning: Player | undefined): void {
  assertMayBringPlayer(seat);
  if (!returning?.left) assertUnlocked(game, seat);
  if (roster(game).length >= LIMITS.players) {
    throw refusal("tooManyPlayers", { limit: LIMITS.players });
  }
}

function newPlayer({ game, seat, world }: Context, name: string): Player {
  if (!seat.host && seat.players.length + seat.removedPlayers.length >= LIMITS.namesPerBrowser) {
    throw refusal("tooManyNames", { limit: LIMITS.namesPerBrowser });
  }
  if (game.players.length >= LIMITS.playerRecords) {
    throw refusal("tooManyPlayers", { limit: LIMITS.playerRecords });
  }
  const codes = new Set(game.players.map((player) => player.personalCode));
  let personalCode = newCode("personal", world.random);
  while (codes.has(personalCode)) personalCode = newCode("personal", world.random);
  const pupil = pupilIn(game, seat.holder)?.id ?? null;
  return { ...blankPlayer(game.players.length + 1, name), personalCode, pupil };
}

function defaultName({ game, seat }: Context): string | undefined {
  return game.settings.class ? (playerOf(game, seat.player)?.name ?? TEACHER) : undefined;
}

/** Makes the seat's player of that name its current one, adding the player if need be. */
export function join<Stage>(
  context: Context<Stage>,
  joining: Joining,
): { player: Player; game: Game<Stage> } {
  const { game, seat } = context;
  const pupil = pupilIn(game, seat.holder);
  // A pupil is one player, under the class's name for them.
  const { name, ifKnown, namesAsTyped }: Joining = pupil
    ? { name: pupil.name, namesAsTyped: true }
    : { ...joining, name: joining.name ?? defaultName(context) };
  if (name === undefined) throw refusal("missingField", { field: "name" });
  const known = ifKnown === "new" ? [] : namesakes(context, name, namesAsTyped);
  const [first] = known;
  if (first && ifKnown === "ask") {
    throw refusal("nameKnownHere", { names: known.map((player) => player.name) });
  }
  if (first && !first.removed) return { player: first, game: withSeats(game, actFor(seat, first)) };
  if (game.progress.ended) throw refusal("nameUnknownHere");

  assertPlaceFree(context, first);
  const joined = first ? { ...first, removed: false, left: false } : newPlayer(context, name);
  const isTaken = othersNamed(game, joined).some((other) => other.name === joined.name);
  const player = pupil || (namesAsTyped && !isTaken) ? joined : named(game, joined, joined.name);
  return { player, game: withSeats(withPlayers(game, player), actFor(seat, player)) };
}
