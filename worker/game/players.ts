import { newCode } from "../common/codes";
import { LIMITS } from "../common/limits";
import { Refusal } from "../common/refusal";
import { caseless, characters } from "../common/text";
import type { Change, Game, Player, Seat } from "./state";

/** A browser that has only watched has a blank seat, which is not stored. */
export function seatOf(game: Game, browser: string): Seat {
  return (
    game.seats.get(browser) ?? {
      id: game.seats.size + 1,
      browser,
      host: false,
      player: null,
      players: [],
      barred: false,
      receipts: [],
      actedAt: 0,
    }
  );
}

export function assertAdmitted(seat: Seat): void {
  if (seat.barred && seat.players.length === 0) throw removed();
}

export function assertHost(seat: Seat): void {
  if (!seat.host) throw new Refusal("not_host", "Only the host can do that.");
}

function removed(): Refusal {
  return new Refusal("removed", "The host removed you from this game. Ask them what to do.");
}

export function assertMayBringPlayer(seat: Seat): void {
  if (seat.barred) throw removed();
}

export function assertUnlocked(game: Game, seat: Seat): void {
  if (game.progress.locked && !seat.host) {
    throw new Refusal("locked", "This game is locked. Ask the host to unlock it.");
  }
}

export function playerOf(game: Game, id: number | null): Player | undefined {
  return id === null ? undefined : game.players.get(id);
}

export function playersOn(game: Game, seat: Seat): Player[] {
  return seat.players.flatMap((id) => game.players.get(id) ?? []);
}

export function roster(game: Game): Player[] {
  return [...game.players.values()].filter((player) => !player.removed);
}

/** A second Mia becomes "Mia (2)". */
export function distinctName(game: Game, name: string, exceptId?: number): string {
  const others = [...game.players.values()].filter(({ id }) => id !== exceptId);
  const taken = new Set(others.map((player) => caseless(player.name)));
  if (!taken.has(caseless(name))) return name;

  const letters = characters(name);
  for (let count = 2; ; count++) {
    const suffix = ` (${count})`;
    const numbered = letters.slice(0, LIMITS.nameLength - suffix.length).join("") + suffix;
    if (!taken.has(caseless(numbered))) return numbered;
  }
}

export function actFor(seat: Seat, { id }: Player): Seat {
  const players = seat.players.includes(id) ? seat.players : [...seat.players, id];
  return { ...seat, player: id, players };
}

/** Finds this browser's player of that name, or makes one. */
export function join(
  game: Game,
  seat: Seat,
  typedName: string,
  { numberTwins, random }: { numberTwins: boolean; random: () => number },
): { player: Player; change: Change<never> } {
  const fold = numberTwins ? caseless : String;
  const key = fold(typedName);
  const own = playersOn(game, seat);
  const known =
    own.find(({ name }) => fold(name) === key) ??
    own.find((player) => fold(player.typedName) === key);
  if (known) return { player: known, change: { seats: [actFor(seat, known)] } };

  assertMayBringPlayer(seat);
  assertUnlocked(game, seat);
  if (game.players.size >= LIMITS.players) {
    throw new Refusal("limit", `A game holds ${LIMITS.players} players. Start another game.`);
  }
  const codes = new Set(Array.from(game.players.values(), (player) => player.personalCode));
  let personalCode = newCode("personal", random);
  while (codes.has(personalCode)) personalCode = newCode("personal", random);

  const player: Player = {
    id: game.players.size + 1,
    name: numberTwins ? distinctName(game, typedName) : typedName,
    typedName,
    personalCode,
    round: null,
    won: 0,
    missesInWins: 0,
    away: false,
    removed: false,
    receipts: [],
  };
  return { player, change: { players: [player], seats: [actFor(seat, player)] } };
}

/** Gives browser `to` all that browser `from` has in this game, when the two are linked. */
export function shareSeat(game: Game, from: string, to: string): Change {
  const old = game.seats.get(from);
  if (!old) return {};
  const seat = seatOf(game, to);
  const host = seat.host || old.host;
  const shared = {
    ...seat,
    host,
    barred: !host && (seat.barred || old.barred),
    player: seat.player ?? old.player,
    players: [...new Set([...seat.players, ...old.players])],
  };
  return { seats: [shared] };
}
