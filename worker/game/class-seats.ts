import type { GameClass, Named } from "../common/protocol";
import { refusal } from "../common/refusal";
import { type Holder, pupilHolder } from "./holder";
import { roster } from "./players";
import type { Game, Seat } from "./state";

export function pupilIn({ progress }: Game, holder: Holder): Named | undefined {
  return progress.classList?.pupils.find(({ id }) => pupilHolder(id) === holder);
}

export function assertMayAct(game: Game, { host, holder }: Seat): void {
  if (game.settings.class && !host && !pupilIn(game, holder)) throw refusal("notInClass");
}

export function classView(game: Game, seat: Seat): GameClass | undefined {
  const tie = game.settings.class;
  const list = game.progress.classList;
  if (!tie || !list) return undefined;
  const here = seat.host && new Set(roster(game).map(({ pupil }) => pupil));
  return {
    code: tie.code,
    name: list.name,
    due: tie.due ?? undefined,
    isPractice: tie.practiceOf !== null,
    pupil: pupilIn(game, seat.holder) ?? null,
    absent: here ? list.pupils.filter(({ id }) => !here.has(id)) : undefined,
  };
}
