import { LIMITS } from "../common/limits";
import { nameKey } from "../common/names";
import { characters } from "../common/text";
import { isTouched } from "./round";
import type { Game, Player } from "./state";

export function playerOf(game: Game, id: number | null | undefined): Player | undefined {
  return id ? game.players[id - 1] : undefined;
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

/** Its name may be in the results. */
export function hasPlayed({ round }: Player): boolean {
  return round !== null && (round.number > 1 || isTouched(round));
}

function distinctName(game: Game, name: string, ownId: number): string {
  const others = game.players.filter(
    (player) => player.id !== ownId && (!player.removed || hasPlayed(player)),
  );
  const taken = new Set(others.map((player) => nameKey(player.name)));
  if (!taken.has(nameKey(name))) return name;

  const letters = characters(name);
  for (let count = 2; ; count++) {
    const suffix = ` (${count})`;
    const numbered = letters.slice(0, LIMITS.nameLength - suffix.length).join("") + suffix;
    if (!taken.has(nameKey(numbered))) return numbered;
  }
}

/** A second Mia becomes "Mia (2)". */
export function named(game: Game, player: Player, wanted: string): Player {
  const name = distinctName(game, wanted, player.id);
  return { ...player, name, isTwin: name !== wanted };
}
