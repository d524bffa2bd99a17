import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import type { GameClass, Named } from "#common/protocol/views";
import { type Holder, pupilHolder } from "./holder";
import { hasPlayed, roster } from "./players";
import { type Game, type Player, type Seat, withSeats } from "./state";

export function pupilIn({ progress }: Game, holder: Holder): Named | undefined {
  return progress.classList?.pupils.find(({ id }) => pupilHolder(id) === holder);
}

/** Whoever has a mark in a group's homework keeps it, whichever group they are in now. */
export function isForPupil({ progress, players }: Game, pupil: number): boolean {
  const audience = progress.classList?.audience;
  if (!audience || audience.includes(pupil)) return true;
  return players.some((player) => player.pupil === pupil && hasPlayed(player));
}

/** For a class's homework: those whom it is for, in the order of the class list, and then any teacher. */
export function inClassOrder(game: Game, players: Player[]): Player[] {
  const pupils = game.progress.classList?.pupils ?? [];
  const places = new Map<number | null, number>(pupils.map(({ id }, place) => [id, place]));
  const placeOf = ({ pupil }: Player): number => places.get(pupil) ?? pupils.length;
  return players
    .filter(({ pupil }) => !pupil || isForPupil(game, pupil))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

export function assertMayAct(game: Game, { host, holder }: Seat): void {
  if (game.settings.class && !host && !pupilIn(game, holder)) throw refusal("notInClass");
}

export function classView(game: Game, seat: Seat): GameClass | undefined {
  const tie = game.settings.class;
  const list = game.progress.classList;
  if (!tie || !list) return undefined;
  const joined = seat.host && new Set(roster(game).map(({ pupil }) => pupil));
  return {
    code: tie.code,
    name: list.name,
    due: tie.due ?? undefined,
    opens: tie.opens?.date,
    isPractice: tie.practiceOf !== null,
    isTest: tie.isTest,
    isAtHome: tie.isAtHome,
    pupil: pupilIn(game, seat.holder) ?? null,
    absent: joined
      ? list.pupils.filter(
          ({ id }) => !joined.has(id) && isForPupil(game, id) && !list.latecomers?.includes(id),
        )
      : undefined,
  };
}

// In a class a seat is a pupil's, and a device may pass from one pupil to the next. A race notes which
// devices each pupil has it open on, so that it waits only for those who have one.

export function seatOn(game: Game, browser: string): Seat | undefined {
  return [...game.seats.values()].find(({ devices }) => devices?.includes(browser));
}

/** Moves a browser to this holder's seat, from any seat that had it. */
export function withDevice(game: Game, browser: string, holder: Holder): Game {
  const { class: tie, format } = game.settings;
  const seat = game.seats.get(holder);
  if (!tie || !isDealtByHost(format) || seat?.devices?.includes(browser)) return game;
  const last = seatOn(game, browser);
  const changed: Seat[] = [];
  if (last) changed.push({ ...last, devices: last.devices?.filter((other) => other !== browser) });
  const devices = [...(seat?.devices ?? []), browser].slice(-LIMITS.devicesPerPupil);
  if (seat && !seat.host) changed.push({ ...seat, devices });
  return changed.length > 0 ? withSeats(game, ...changed) : game;
}
