// A key, a device link or a personal code is never stored in the browser, so a reload takes it away.

import { useLayoutEffect } from "preact/hooks";
import { tab, wasReloaded } from "./memory";

declare module "./memory" {
  interface TabMemory {
    isShowingCode?: boolean;
  }
}

export const hasLostCode = wasReloaded && tab.recall().isShowingCode === true;

let showing = 0;

function count(change: number): void {
  showing += change;
  tab.remember({ isShowingCode: showing > 0 });
}

count(0);

export function isShowingCode(): boolean {
  return showing > 0;
}

export function useShownOnce(isShown: boolean): void {
  useLayoutEffect(() => {
    if (!isShown) return;
    count(1);
    return () => count(-1);
  }, [isShown]);
}
