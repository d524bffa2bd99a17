import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading, Retry } from "./lazy";
import { messageOf } from "./problem";

interface Loaded<Value> {
  value: Value | undefined;
  /** What to show while there is no value: that it is loading, or why it failed. */
  placeholder: JSX.Element;
  reload(): void;
}

/** Loads again whenever `key` changes, and keeps the last value on show meanwhile. */
export function useLoad<Value>(load: () => Promise<Value>, key?: unknown): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: string }>({});
  const [tries, setTries] = useState(0);
  const reload = (): void => setTries((count) => count + 1);
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ value }),
      (error) => current && setState((last) => ({ ...last, problem: messageOf(error) })),
    );
    return () => {
      current = false;
    };
  }, [key, tries]);
  const placeholder = state.problem ? (
    <Retry message={state.problem} retry={reload} />
  ) : (
    <Loading />
  );
  return { value: state.value, placeholder, reload };
}
