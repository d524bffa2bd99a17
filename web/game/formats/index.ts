import { useLayoutEffect, useState } from "preact/hooks";
import type { FormatName, View } from "../../../worker/common/protocol";
import { unlessReloading } from "../../ui/after-deploy";
import type { Format } from "./format";

const FORMATS: { [Name in FormatName]: () => Promise<{ format: Format<Name> }> } = {
  race: () => import("./race/race"),
  homework: () => import("./homework/homework"),
  turns: () => import("./turns/turns"),
  teams: () => import("./teams/teams"),
};

let loaded: Format | null | undefined;

/** A game fetches the code of its own format alone. */
export async function loadFormat({ format }: View): Promise<void> {
  loaded ??= await FORMATS[format]().then(
    (module): Format => module.format,
    () => unlessReloading().then(() => null),
  );
}

/** Null if it could not be fetched. */
export function useFormat(view: View | undefined): Format | null | undefined {
  const [, redraw] = useState(false);
  useLayoutEffect(() => {
    if (view && !loaded) loadFormat(view).then(() => redraw(true));
  }, [view?.format]);
  return loaded;
}
