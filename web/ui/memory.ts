import type { Command, RecentSession, View } from "../../worker/common/protocol";

/** Conveniences only. Safari may erase them, so nothing that matters is kept here. */
interface Memory {
  wordIndex?: number;
  joined?: RecentSession[];
  typingOff?: boolean;
}

/** What a tab keeps about one game across a reload. */
interface TabMemory {
  unanswered?: Command[];
  /** The player who has said that it is they who are here. */
  player?: number;
}

const JOINED_KEPT = 20;

function kept<Value>(
  area: "localStorage" | "sessionStorage",
  key: string,
): { recall(): Partial<Value>; remember(update: Value): void } {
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
export const tab = kept<TabMemory>("sessionStorage", location.pathname);

export function joinedExcept(code: string): RecentSession[] {
  return (recall().joined ?? []).filter((session) => session.code !== code);
}

export function rememberVisit({ code, format, wordIndex = 0 }: View): void {
  remember({
    wordIndex: Math.max(wordIndex, recall().wordIndex ?? 0),
    joined: [{ code, format, at: Date.now() }, ...joinedExcept(code)].slice(0, JOINED_KEPT),
  });
}
