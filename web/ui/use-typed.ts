import { useState } from "preact/hooks";
import { isSinceForget, tab } from "./memory";

declare module "./memory" {
  interface TabMemory {
    typed?: Record<string, { value: unknown; at: number } | undefined>;
  }
}

export function forgetTyped(name: string): void {
  tab.remember({ typed: { ...tab.recall().typed, [name]: undefined } });
}

/** Like `useState`, for what has been typed or chosen. It outlives a reload, and so a change of language. */
export function useTyped<Value>(
  name: string,
  initial: Value,
): [Value, (change: (last: Value) => Value) => void] {
  const [value, setValue] = useState<Value>(() => {
    const kept = tab.recall().typed?.[name];
    return kept && isSinceForget(kept.at) ? (kept.value as Value) : initial;
  });
  const update = (change: (last: Value) => Value): void =>
    setValue((last) => {
      const next = change(last);
      tab.remember({
        typed: { ...tab.recall().typed, [name]: { value: next, at: Date.now() } },
      });
      return next;
    });
  return [value, update];
}
