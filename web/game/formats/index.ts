import { useLayoutEffect, useState } from "preact/hooks";
import type { FormatName, View } from "../../../worker/common/protocol";
import type { Format } from "./format";

const FORMATS: { [Name in FormatName]: () => Promise<{ format: Format<Name> }> } = {
  race: () => import("./race/race"),
  homework: () => import("./homework/homework"),
  turns: () => import("./turns/turns"),
  teams: () => import("./teams/teams"),
};

/** A game fetches the code of its own format alone. Null if that has failed. */
export function useFormat(view: View | undefined): Format | null | undefined {
  const [loaded, setLoaded] = useState<Format | null>();
  useLayoutEffect(() => {
    if (view)
      FORMATS[view.format]().then(
        ({ format }) => setLoaded(format),
        () => setLoaded(null),
      );
  }, [view?.format]);
  return loaded;
}
