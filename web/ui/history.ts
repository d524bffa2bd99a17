/** What the page keeps with a history entry. Each user declares its own fields. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface EntryState {}

export function entryState(): EntryState {
  return history.state ?? {};
}

let retry = 0;

/** Changes these fields of the current entry, and leaves the others. */
export function updateEntry(update: EntryState): void {
  clearTimeout(retry);
  try {
    history.replaceState({ ...entryState(), ...update }, "");
  } catch {
    // Safari limits how often the history may change.
    retry = window.setTimeout(() => updateEntry(update), 1_000);
  }
}

/** Adds an entry at the same address, which starts with the current one's fields. */
export function pushEntry(update: EntryState): void {
  history.pushState({ ...entryState(), ...update }, "");
}
