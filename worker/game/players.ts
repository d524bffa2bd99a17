import { refusal } from "#common/protocol/refusal";
import { distinctName, nameKey } from "#common/text/names";
import { isTouched } from "./round";
import { CLEAN_SLATE, type Game, type Player, type Seat } from "./state";

export function blankPlayer(id: number, name: string): Player {
  return {
    id,
    name,
    typedName: name,
    isTwin: false,
    personalCode: "",
    pupil: null,
    ...CLEAN_SLATE,
    removed: false,
    left: false,
    mergedInto: null,
  };
}

export function playerOf(game: Game, id: number | null | undefined): Player | undefined {
  return id ? game.players[id - 1] : undefined;
}

export function joinedPlayer(game: Game, seat: Seat): Player {
  const player = playerOf(game, seat.player);
  if (!player) throw refusal("notJoined");
  return player;
}

export function playersOf(game: Game, ids: number[]): Player[] {
  return ids.map((id) => playerOf(game, id)).filter((player) => player !== undefined);
}

/** The player whose results this id's are: itself, unless the host has merged it into another. */
export function ownerOf(game: Game, id: number): Player | undefined {
  return playerOf(game, playerOf(game, id)?.mergedInto ?? id);
}

export function roster(game: Game): Player[] {
  return game.players.filter((player) => !player.removed);
}

/** The player has made a move or given up, and so may be in the results. */
export function hasPlayed({ round }: Player): boolean {
  return round !== null && (round.number > 1 || isTouched(round));
}

/** Those whose names this player's could be mistaken for in the results. */
export function othersNamed(game: Game, { id }: Player): Player[] {
  return game.players.filter((other) => other.id !== id && (!other.removed || hasPlayed(other)));
}

/** The player under the wanted name, with a number if that is taken. */
export function named(game: Game, player: Player, wanted: string): Player {
  const others = othersNamed(game, player);
  const name = distinctName(wanted, new Set(others.map((other) => nameKey(other.name))));
  return { ...player, name, isTwin: name !== wanted };
}
