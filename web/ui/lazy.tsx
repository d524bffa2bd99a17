import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./lazy.css";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [state, setState] = useState("loading");
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers a failed import, so only a reload can try it again.
    return state === "failed" ? <Retry retry={() => location.reload()} /> : <Loading />;
  };
}

export function Loading(): JSX.Element {
  return <p class="loading">Loading…</p>;
}

export function Retry({ message, retry }: { message?: string; retry(): void }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {message ?? "This part did not load. Check your connection."}{" "}
      <button type="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
