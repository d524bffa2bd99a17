import { newCode } from "../common/codes";
import { LIMITS } from "../common/limits";
import { refusal } from "../common/refusal";
import { caseless, characters } from "../common/text";
import { actFor, assertMayBringPlayer, assertUnlocked } from "./seats";
import { type Game, type Player, type Seat, withPlayers, withSeats } from "./state";

export function playerOf(game: Game, id: number | null | undefined): Player | undefined {
  return id ? game.players[id - 1] : undefined;
}

export function playersOn(game: Game, seat: Seat): Player[] {
  return seat.players.map((id) => playerOf(game, id)).filter((player) => player !== undefined);
}

export function roster(game: Game): Player[] {
  return game.players.filter((player) => !player.removed);
}

/** A second Mia becomes "Mia (2)". */
export function distinctName(game: Game, name: string, exceptId?: number): string {
  const others = game.players.filter(({ id }) => id !== exceptId);
  const taken = new Set(others.map((player) => caseless(player.name)));
  if (!taken.has(caseless(name))) return name;

  const letters = characters(name);
  for (let count = 2; ; count++) {
    const suffix = ` (${count})`;
    const numbered = letters.slice(0, LIMITS.nameLength - suffix.length).join("") + suffix;
    if (!taken.has(caseless(numbered))) return numbered;
  }
}

/** Finds this browser's player of that name, or makes one. */
export function join<Stage>(
  game: Game<Stage>,
  seat: Seat,
  typedName: string,
  { numberTwins, random }: { numberTwins: boolean; random: () => number },
): { player: Player; game: Game<Stage> } {
  const fold = numberTwins ? caseless : String;
  const key = fold(typedName);
  const own = playersOn(game, seat);
  const known =
    own.find(({ name }) => fold(name) === key) ??
    own.find((player) => fold(player.typedName) === key);
  if (known) return { player: known, game: withSeats(game, actFor(seat, known)) };

  assertMayBringPlayer(seat);
  assertUnlocked(game, seat);
  if (game.players.length >= LIMITS.players)
    throw refusal("tooManyPlayers", { limit: LIMITS.players });
  const codes = new Set(game.players.map((player) => player.personalCode));
  let personalCode = newCode("personal", random);
  while (codes.has(personalCode)) personalCode = newCode("personal", random);

  const name = numberTwins ? distinctName(game, typedName) : typedName;
  const player: Player = {
    id: game.players.length + 1,
    name,
    typedName,
    isTwin: name !== typedName,
    personalCode,
    round: null,
    won: 0,
    missesInWins: 0,
    away: false,
    removed: false,
    receipts: [],
  };
  return { player, game: withSeats(withPlayers(game, player), actFor(seat, player)) };
}
