// A deploy takes away the files of the page that is open. If it then needs one, it loads the new
// release, and comes back as it was.

import { tab } from "./memory";

const RELOAD_PAUSE_MS = 10_000;

async function reloadIfReplaced(): Promise<boolean> {
  const { status } = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  const hasJustReloaded = Date.now() - (tab.recall().reloadedAt ?? 0) < RELOAD_PAUSE_MS;
  if (status !== 404 || hasJustReloaded) return false;
  tab.remember({ reloadedAt: Date.now() });
  location.reload();
  return true;
}

let check = Promise.resolve(false);

addEventListener("vite:preloadError", () => {
  check = check.then((isReloading) => isReloading || reloadIfReplaced().catch(() => false));
});

/** For a script that failed to load: resolves if that is worth telling, and never if a reload has begun. */
export async function unlessReloading(): Promise<void> {
  if (await check) await new Promise(() => undefined);
}
