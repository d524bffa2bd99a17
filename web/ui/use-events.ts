import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window for as long as the component is on the page. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listen: (event: WindowEventMap[Name]) => unknown,
): void {
  const latest = useRef(listen);
  latest.current = listen;
  useLayoutEffect(() => {
    const call: typeof listen = (event) => latest.current(event);
    addEventListener(name, call);
    return () => removeEventListener(name, call);
  }, []);
}

/** Runs `job` after `delay` milliseconds, if there is a delay. A new `key` restarts the wait. */
export function useTimeout(delay: number | false | null, job: () => void, key?: unknown): void {
  useEffect(() => {
    const timer = delay ? setTimeout(job, delay) : 0;
    return () => clearTimeout(timer);
  }, [delay, key]);
}

/** Calls it each time that the tab comes back into view. */
export function useWhenShown(look: () => void): void {
  useEffect(() => {
    const ifShown = (): unknown => document.hidden || look();
    document.addEventListener("visibilitychange", ifShown);
    return () => document.removeEventListener("visibilitychange", ifShown);
  }, []);
}
