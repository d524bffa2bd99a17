import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "miniflare";
import type { Language } from "#common/text/languages";
import { Miniflare } from "./miniflare";

/** The worker's built configuration, filled in by `launcher/vite.config.ts`. */
declare const BUILD: {
  name: string;
  main: string;
  compatibility_date: string;
  vars: { WORDS_LANGUAGE: Language };
  durable_objects: { bindings: { name: string; class_name: string }[] };
  kv_namespaces: { binding: string }[];
  ratelimits: { name: string; simple: { limit: number; period: 10 | 60 } }[];
  assets: {
    binding: string;
    not_found_handling: "none";
    run_worker_first: string[];
  };
  lists: string[];
};
const build = BUILD;

const DIST = fileURLToPath(new URL("..", import.meta.url));

export const BUILT_LANGUAGE: Language = build.vars.WORDS_LANGUAGE;

/** The production build as Miniflare runs it. `words` is served in place of `words.txt`. */
export function gameWorker(vars: Record<string, string | boolean>, words?: string): WorkerOptions {
  const root = join(DIST, build.name);
  const lists = build.lists.map((path) => ({
    type: "Text" as const,
    path: join(root, path),
    contents: path.startsWith("assets/words-") ? words : undefined,
  }));
  const objects = build.durable_objects.bindings;
  return {
    name: build.name,
    compatibilityDate: build.compatibility_date,
    modulesRoot: root,
    modules: [{ type: "ESModule", path: join(root, build.main) }, ...lists],
    bindings: { ...build.vars, ...vars },
    durableObjects: Object.fromEntries(
      objects.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    kvNamespaces: build.kv_namespaces.map(({ binding }) => binding),
    ratelimits: Object.fromEntries(build.ratelimits.map(({ name, simple }) => [name, { simple }])),
    assets: {
      directory: join(DIST, "client"),
      binding: build.assets.binding,
      routerConfig: {
        has_user_worker: true,
        static_routing: { user_worker: build.assets.run_worker_first },
      },
      assetConfig: { not_found_handling: build.assets.not_found_handling },
    },
  };
}

/** Runs a worker behind the door, on a loopback address, with its data kept in `data`. */
export function serve(
  worker: WorkerOptions,
  data: string,
  { address, port } = { address: "127.0.0.1", port: 0 },
  debugging: { inspectorPort?: number } = {},
): { miniflare: InstanceType<typeof Miniflare>; url: Promise<URL> } {
  const door: WorkerOptions = {
    name: "door",
    compatibilityDate: build.compatibility_date,
    modulesRoot: DIST,
    modules: true,
    modulesRules: [{ type: "ESModule", include: ["**/*.js"] }],
    scriptPath: join(DIST, "launcher/door.js"),
    serviceBindings: { GAME: worker.name ?? "" },
    unsafeDirectSockets: [{ host: address, port }],
  };
  const miniflare = new Miniflare({
    // Miniflare opens an unauthenticated control port on its host, so that is never the network.
    host: "127.0.0.1",
    port: 0,
    cf: false,
    ...debugging,
    defaultPersistRoot: data,
    workers: [worker, door],
  });
  return { miniflare, url: miniflare.unsafeGetDirectURL("door") };
}
