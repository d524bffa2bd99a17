import { useLayoutEffect, useState } from "preact/hooks";
import { TASKS } from "#common/protocol/rules";
import type { FormatName, View } from "#common/protocol/views";
import { unlessReloading } from "../../ui/lazy";
import type { Format, RulesParts } from "../session-props";

const FORMATS: { [Name in FormatName]: () => Promise<{ format: Format<Name> }> } = {
  race: () => import("./race/race"),
  homework: () => import("./homework/homework"),
  turns: () => import("./turns/turns"),
  teams: () => import("./teams/teams"),
  solo: () => import("./solo/solo"),
  challenge: () => import("./challenge/challenge"),
};

const PARTS = {
  guessing: () => import("../guessing/guessing"),
  spelling: () => import("../spelling/spelling"),
};

type GameCode = Format & { parts: RulesParts };

let loaded: GameCode | null | undefined;

/** A game fetches the code of its own format and rules alone. */
export async function loadFormat({ format, rules }: Pick<View, "format" | "rules">): Promise<void> {
  loaded ??= await Promise.all([FORMATS[format](), PARTS[TASKS[rules]]()]).then(
    ([module, { parts }]): GameCode => ({ ...module.format, parts }),
    () => unlessReloading().then(() => null),
  );
}

/** Null if it could not be fetched. */
export function useFormat(view: View | undefined): GameCode | null | undefined {
  const [, redraw] = useState(false);
  useLayoutEffect(() => {
    if (view && !loaded) loadFormat(view).then(() => redraw(true));
  }, [view?.format]);
  return loaded;
}
