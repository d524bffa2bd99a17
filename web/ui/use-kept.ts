// Keeps what was typed or chosen across a reload. Changing the language reloads the page.

import { useLayoutEffect, useState } from "preact/hooks";
import { entryState, everyPage, isSinceForget, tab, updateEntry, wasReloaded } from "./memory";

type Saved = Record<string, { value: unknown; at: number } | undefined>;

declare module "./memory" {
  interface TabMemory {
    onShow?: Saved;
    typed?: Saved;
  }
  interface EntryState {
    typed?: Saved;
  }
}

/** How long a value is kept, and where that puts it. */
const STORES = {
  /** Until its form closes or its page is left, so the next person finds no code or secret word. */
  "while on show": {
    read: () => everyPage.recall().onShow,
    write: (onShow?: Saved) => everyPage.remember({ onShow }),
  },
  /** Back finds it as it was left, and a new visit to the page starts afresh. */
  "for this visit": {
    read: () => entryState().typed,
    write: (typed: Saved) => updateEntry({ typed }),
  },
  /** Any visit to this page in this tab finds it. */
  "for this tab": {
    read: () => tab.recall().typed,
    write: (typed: Saved) => tab.remember({ typed }),
  },
};

export function forgetWhatWasOnShow(): void {
  STORES["while on show"].write();
}

if (!wasReloaded) forgetWhatWasOnShow();

/** A `useState` that survives a reload. `name` is unique on the page, and never translated. */
export function useKept<Value>(
  name: string,
  initial: Value | (() => Value),
  lasts: keyof typeof STORES = "while on show",
): [value: Value, set: (next: Value | ((last: Value) => Value)) => void, forget: () => void] {
  const { read, write } = STORES[lasts];
  const [value, setValue] = useState<Value>(() => {
    const saved = read()?.[name];
    if (saved && isSinceForget(saved.at)) return saved.value as Value;
    return initial instanceof Function ? initial() : initial;
  });
  const forget = (): void => write({ ...read(), [name]: undefined });
  useLayoutEffect(() => (lasts === "while on show" ? forget : undefined), []);
  const set = (next: Value | ((last: Value) => Value)): void =>
    setValue((last) => {
      const value = next instanceof Function ? next(last) : next;
      write({ ...read(), [name]: { value, at: Date.now() } });
      return value;
    });
  return [value, set, forget];
}
