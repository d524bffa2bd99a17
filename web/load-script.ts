// Stands in for Vite's own loader of scripts on demand, which is larger and knows nothing of deploys.

import { tab } from "./ui/memory";

// The build fills these in: where this language's scripts are, and the styles that the page came with.
declare const __FOLDER__: string;
declare const __JOINED_STYLES__: string[];

const RELOAD_PAUSE_MS = 10_000;

const fetched: Record<string, unknown> = {};

function fetchAhead(path: string): unknown {
  // A second copy would overrule the styles that came after the first.
  if (__JOINED_STYLES__.includes(path)) return;
  fetched[path] ??= new Promise((resolve, reject) => {
    const isStyle = path.endsWith("css");
    const link = isStyle
      ? { rel: "stylesheet", onload: resolve, onerror: reject }
      : { rel: "modulepreload" };
    document.head.append(
      Object.assign(document.createElement("link"), link, {
        href: __FOLDER__ + path,
        crossOrigin: "",
      }),
    );
    if (!isStyle) resolve(path);
  });
  return fetched[path];
}

/** A deploy takes this release's files away. The page then loads the new ones, and comes back as it was. */
async function failed(error: unknown): Promise<never> {
  const { status } = await fetch(`${__FOLDER__}first.js`, { method: "HEAD", cache: "no-store" });
  if (status !== 404 || Date.now() - (tab.recall().reloadedAt ?? 0) < RELOAD_PAUSE_MS) throw error;
  tab.remember({ reloadedAt: Date.now() });
  location.reload();
  return new Promise(() => undefined);
}

export function __vitePreload<Module>(
  load: () => Promise<Module>,
  paths: string[] = [],
): Promise<Module> {
  return Promise.all(paths.map(fetchAhead)).then(load).catch(failed);
}
