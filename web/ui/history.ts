/** What the page keeps with a history entry. Each user declares its own fields. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface EntryState {}

export function entryState(): EntryState {
  return history.state ?? {};
}

/** Changes these fields of the current entry, and leaves the others. */
export function updateEntry(update: EntryState, url?: string): void {
  try {
    history.replaceState({ ...entryState(), ...update }, "", url);
  } catch {
    // Safari limits how often the history may change. The next change is kept instead.
  }
}

/** Adds an entry at the same address, which starts with the current one's fields. */
export function pushEntry(update: EntryState): void {
  history.pushState({ ...entryState(), ...update }, "");
}
