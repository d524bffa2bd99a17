// Stands in for Vite's own loader of scripts on demand, which is larger and knows nothing of deploys.

import { tab } from "./ui/memory";

/** The build fills it in: the path of this release's first script. */
declare const __FIRST_SCRIPT__: string;

const RELOAD_PAUSE_MS = 10_000;

const fetched: Record<string, Promise<unknown>> = {};

function fetchAhead(path: string): Promise<unknown> {
  fetched[path] ??= new Promise((resolve, reject) => {
    const isStyle = path.endsWith("css");
    const link = isStyle
      ? { rel: "stylesheet", onload: resolve, onerror: reject }
      : { rel: "modulepreload" };
    document.head.append(
      Object.assign(document.createElement("link"), link, { href: `/${path}`, crossOrigin: "" }),
    );
    if (!isStyle) resolve(path);
  });
  return fetched[path];
}

/** A deploy takes this release's files away. The page then loads the new ones, and comes back as it was. */
async function failed(error: unknown): Promise<never> {
  const { status } = await fetch(__FIRST_SCRIPT__, { method: "HEAD", cache: "no-store" });
  if (status !== 404 || Date.now() - (tab.recall().reloadedAt ?? 0) < RELOAD_PAUSE_MS) throw error;
  tab.remember({ reloadedAt: Date.now() });
  location.reload();
  return new Promise(() => undefined);
}

export function __vitePreload<Module>(
  load: () => Promise<Module>,
  paths: string[] = [],
): Promise<Module> {
  return Promise.all(paths.filter(Boolean).map(fetchAhead)).then(load).catch(failed);
}
