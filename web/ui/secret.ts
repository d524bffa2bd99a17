import { useLayoutEffect } from "preact/hooks";
import { tab, tabAt, wasReloaded } from "./memory";

/** Opens a page with a secret that never touches the address, and so stays out of the history. */
export function openWithSecret(path: string, secret: string): void {
  tabAt(path).remember({ secret });
  location.assign(path);
}

/**
 * Returns the secret that this page was opened with, once only. A secret in the address is saved
 * and the page is replaced without it, which is the only way to keep it out of the history.
 */
export function takeSecret(read: (typed: string) => string | null): string | undefined {
  const hide = (): void => {
    const secret = read(location.hash.slice(1));
    if (!secret) return;
    tab.remember({ secret });
    // Hide the page until it is replaced, or it would flash as if there were no secret.
    document.body.hidden = true;
    location.replace(location.pathname);
  };
  const { secret } = tab.recall();
  tab.remember({ secret: undefined });
  addEventListener("hashchange", hide);
  hide();
  return secret;
}

// A reload loses any key, link or personal code that is on show, so note when one is, to warn.

declare module "./memory" {
  interface TabMemory {
    isShowingCode?: boolean;
  }
}

export const hasLostCode = wasReloaded && tab.recall().isShowingCode === true;

let showing = 0;

function countShown(change: number): void {
  showing += change;
  tab.remember({ isShowingCode: showing > 0 });
}

countShown(0);

export function isShowingCode(): boolean {
  return showing > 0;
}

export function useShownOnce(isShown: boolean): void {
  useLayoutEffect(() => {
    if (!isShown) return;
    countShown(1);
    return () => countShown(-1);
  }, [isShown]);
}
