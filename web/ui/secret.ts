import { tab, tabAt } from "./memory";

/** Opens a page with a secret that never touches the address, and so stays out of the history. */
export function openWithSecret(path: string, secret: string): void {
  tabAt(path).remember({ secret });
  location.assign(path);
}

/**
 * The secret that this page was opened with, once. One that is in the address is taken out by loading
 * the page anew in its place, which is the one way to have a browser drop an address from its history.
 */
export function takeSecret(read: (typed: string) => string | null): string | undefined {
  const hide = (): void => {
    const secret = read(location.hash.slice(1));
    if (!secret) return;
    tab.remember({ secret });
    // Until then it would show the page as it is without the secret.
    document.body.hidden = true;
    location.replace(location.pathname);
  };
  const { secret } = tab.recall();
  tab.remember({ secret: undefined });
  addEventListener("hashchange", hide);
  hide();
  return secret;
}
