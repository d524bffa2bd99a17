import { useEffect } from "preact/hooks";
import type { PublicClass } from "#common/protocol/class-views";
import type { GameClass } from "#common/protocol/views";
import { recall, remember } from "../../ui/memory";

const CLASSES_KEPT = 6;

/** Puts a class that a pupil has signed in to on this browser's home page. */
export function useRememberedClass(joined: PublicClass | undefined): void {
  useEffect(() => {
    if (!joined) return;
    const { code, name } = joined;
    const others = recall().classes?.filter((other) => other.code !== code) ?? [];
    remember({ classes: [{ code, name }, ...others].slice(0, CLASSES_KEPT) });
  }, [joined?.code, joined?.name]);
}

/** The page that a pupil, or a child at home, goes back to from a game. */
export function pageOf({ code, isAtHome }: GameClass): string {
  return `${isAtHome ? "/spellings" : "/c"}/${code}`;
}
