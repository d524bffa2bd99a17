import { useLayoutEffect, useState } from "preact/hooks";
import type { FormatName, View } from "../../../worker/common/protocol";
import { preloaded } from "../../net/preloaded";
import type { Format } from "./format";

const FORMATS: { [Name in FormatName]: () => Promise<{ format: Format<Name> }> } = {
  race: () => import("./race/race"),
  homework: () => import("./homework/homework"),
  turns: () => import("./turns/turns"),
  teams: () => import("./teams/teams"),
};

declare global {
  /** A game's own format, where the build has put it in the page. */
  var inlineFormat: Format | undefined;
}

let loaded: Format | null | undefined;

/** A game fetches the code of its own format alone. */
export async function loadFormat({ format }: View): Promise<void> {
  // By the next microtask the whole of an inline script has run.
  await undefined;
  loaded ??=
    (preloaded.view && self.inlineFormat) ??
    (await FORMATS[format]().then(
      (module): Format => module.format,
      () => null,
    ));
}

/** Null if it could not be fetched. */
export function useFormat(view: View | undefined): Format | null | undefined {
  const [, redraw] = useState(false);
  useLayoutEffect(() => {
    if (view && !loaded) loadFormat(view).then(() => redraw(true));
  }, [view?.format]);
  return loaded;
}
