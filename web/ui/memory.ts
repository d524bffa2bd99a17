import { useState } from "preact/hooks";
import type { Command, View } from "#common/protocol/views";

/** Conveniences only. Safari may erase them, so nothing that matters is kept here. */
export interface Memory {
  /** How far this browser has got in `words.txt`, and in each everyday pack. */
  wordIndex?: number;
  packIndex?: Record<string, number>;
  /** The name that was last given here. */
  name?: string;
  /** The games last opened here. */
  joined?: { code: string }[];
  /** The codes of the challenges last opened here. The home page asks for their news. */
  challenges?: string[];
  /** The classes that a pupil has signed in to here. */
  classes?: { code: string; name: string }[];
  /** Spellings have been set for a child here, so the home page waits for their button. */
  hasChildren?: boolean;
  /** When "Forget this browser" was last pressed here. */
  forgottenAt?: number;
  typingOff?: boolean;
  sound?: boolean;
  /** By language: the `voiceURI` of the voice that was chosen. */
  voices?: Record<string, string>;
}

/** What a tab keeps about one page across a reload. */
export interface TabMemory {
  unanswered?: Command[];
  /** The player who has confirmed that they are at the device. See `game/who.ts`. */
  player?: number;
  /** When another page of the game sent that player on to this one. */
  sentAt?: number;
  /** A key or a personal code on its way out of the address bar. */
  secret?: string;
  /** A pupil's class, to go back to if this game is deleted. */
  classCode?: string;
  /** When the page last loaded itself again after a deploy. */
  reloadedAt?: number;
}

interface Kept<Value> {
  recall(): Partial<Value>;
  remember(update: Value): void;
}

const JOINED_KEPT = 20;

function kept<Value>(area: "localStorage" | "sessionStorage", key: string): Kept<Value> {
  const recall = (): Partial<Value> => {
    try {
      return JSON.parse(window[area].getItem(key) ?? "{}");
    } catch {
      return {};
    }
  };
  const remember = (update: Value): void => {
    try {
      window[area].setItem(key, JSON.stringify({ ...recall(), ...update }));
    } catch {
      // Storage is turned off or full. The game works without it.
    }
  };
  return { recall, remember };
}

export const { recall, remember } = kept<Memory>("localStorage", "hangman");
export const tabAt = (path: string): Kept<TabMemory> => kept("sessionStorage", path);
export let tab = tabAt(location.pathname);
/** What a tab passes from each page to the next. */
export const everyPage = tabAt("*");

const [navigation] = performance.getEntriesByType("navigation");
export let wasReloaded =
  navigation !== undefined && "type" in navigation && navigation.type === "reload";

/** Call this when the address has changed without a page load. */
export function noteNewPage(): void {
  [tab, wasReloaded] = [tabAt(location.pathname), false];
}

/** For "Forget this browser". */
export function forgetEverything(): void {
  // Other tabs hear of a clearing only if there was something to clear.
  remember({ forgottenAt: 0 });
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Storage is turned off, so it holds nothing.
  }
  remember({ forgottenAt: Date.now() });
}

/** The codes of the games that this browser has opened lately. */
export function opened(): string[] {
  return recall().joined?.map(({ code }) => code) ?? [];
}

/** How far this browser has got in a pack or, with no pack, in `words.txt`. */
export function placeIn(pack: string | undefined): number {
  return (pack ? recall().packIndex?.[pack] : recall().wordIndex) ?? 0;
}

export function rememberVisit({
  code,
  wordIndex = 0,
  wordIndexIn: pack,
  isHost,
  class: ofClass,
}: View): void {
  tab.remember({ classCode: isHost || ofClass?.isAtHome ? undefined : ofClass?.code });
  const joined = [...new Set([code, ...opened()])].slice(0, JOINED_KEPT).map((code) => ({ code }));
  const place = Math.max(wordIndex, placeIn(pack));
  remember(
    pack
      ? { joined, packIndex: { ...recall().packIndex, [pack]: place } }
      : { joined, wordIndex: place },
  );
}

/** A draft from before the last "Forget this browser" must not be shown to the next person. */
export function isSinceForget(draftedAt: number = 0): boolean {
  return draftedAt >= (recall().forgottenAt ?? 0);
}

/** For a choice that this browser remembers. */
export function useMemory(): [Memory, (update: Memory) => void] {
  const [memory, setMemory] = useState(recall);
  const change = (update: Memory): void => {
    remember(update);
    setMemory({ ...memory, ...update });
  };
  return [memory, change];
}

/** What the page keeps with a history entry. Each module that uses it declares its own fields. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface EntryState {}

export function entryState(): EntryState {
  return history.state ?? {};
}

let retry = 0;
/** What Safari has refused so far, as it limits how often the history may change. */
let unsaved: EntryState = {};

/** Changes these fields of the current entry, and leaves the others. */
export function updateEntry(update: EntryState): void {
  clearTimeout(retry);
  unsaved = { ...unsaved, ...update };
  try {
    history.replaceState({ ...entryState(), ...unsaved }, "");
    unsaved = {};
  } catch {
    retry = window.setTimeout(() => updateEntry({}), 1_000);
  }
}

/** Adds an entry at the same address, which starts with the current one's fields. */
export function pushEntry(update: EntryState): void {
  history.pushState({ ...entryState(), ...update }, "");
}
