import type { RecentSession, View } from "../../worker/common/protocol";

/** Conveniences only. Safari may erase them, so nothing that matters is kept here. */
interface Memory {
  wordIndex?: number;
  joined?: RecentSession[];
  typingOff?: boolean;
}

const KEY = "hangman";
const JOINED_KEPT = 20;

export function recall(): Memory {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export function remember(update: Memory): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...update }));
  } catch {
    // Storage is turned off or full. The game works without it.
  }
}

export function joinedExcept(code: string): RecentSession[] {
  return (recall().joined ?? []).filter((session) => session.code !== code);
}

export function rememberVisit({ code, format, wordIndex = 0 }: View): void {
  remember({
    wordIndex: Math.max(wordIndex, recall().wordIndex ?? 0),
    joined: [{ code, format, at: Date.now() }, ...joinedExcept(code)].slice(0, JOINED_KEPT),
  });
}
