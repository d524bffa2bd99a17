import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { UserError } from "#common/protocol/errors";
import { Loading, Retry } from "./lazy";
import { messageOf } from "./toast";

const RETRY_MS = 5_000;

export interface Loaded<Value> {
  value: Value | undefined;
  /** What to show while there is no value: that it is loading, or why it failed. */
  placeholder: JSX.Element;
  reload(): void;
  /** Takes a newer value that has come another way. */
  show(value: Value): void;
  /** Why the last load failed. */
  error?: unknown;
}

/** Loads again whenever `key` changes or the network was down, and keeps the last value on show meanwhile. */
export function useLoad<Value>(load: () => Promise<Value>, key?: unknown): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: string; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  const reload = (): void => setTries((count) => count + 1);
  const underWay = useRef<Promise<Value> | undefined>(undefined);
  // Before the first paint, which the request need not wait for.
  useLayoutEffect(() => {
    let current = true;
    let timer = 0;
    const loading = load();
    underWay.current = loading;
    loading.then(
      (value) => {
        if (!current) return;
        underWay.current = undefined;
        setState({ value });
      },
      (error) => {
        if (!current) return;
        const passing = error instanceof UserError && error.passing;
        // What the server now refuses must not stay on show.
        setState(({ value }) => ({
          value: passing ? value : undefined,
          error,
          problem: messageOf(error),
        }));
        if (passing) timer = window.setTimeout(reload, RETRY_MS);
      },
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key, tries]);
  const placeholder = state.problem ? (
    <Retry message={state.problem} retry={reload} />
  ) : (
    <Loading />
  );
  return {
    value: state.value,
    placeholder,
    reload,
    error: state.error,
    show: (value) => {
      setState({ value });
      // An answer that is still to come may be older than this.
      if (underWay.current) reload();
    },
  };
}
