import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gameWorker, serve } from "../../dist/launcher/platform.js";
import { Client } from "./client.js";
import { scratchFolder, transportTo } from "./launcher.js";

/** Any worker, served as the launcher serves the game, with its storage on disk. */
export async function serveWorker(worker, debugging) {
  const data = scratchFolder();
  const { miniflare, url } = serve(worker, data.path, undefined, debugging);
  const { origin } = await url;
  return {
    origin,
    client: (headers) => new Client(transportTo(origin), headers),
    inspector: () => miniflare.getInspectorURL(),
    stop: () => miniflare.dispose().then(data.remove),
  };
}

/** The production build, under a main module that wraps it. */
export function wrappedGame(wrapper, vars = { NO_RATE_LIMIT: true }) {
  const worker = gameWorker(vars);
  const main = {
    type: "ESModule",
    path: join(worker.modulesRoot, "wrapper.js"),
    contents: readFileSync(wrapper, "utf8"),
  };
  return { ...worker, modules: [main, ...worker.modules] };
}

export async function serveMetered(delays) {
  const server = await serveWorker(
    wrappedGame("test/support/meter.js", { NO_RATE_LIMIT: true, ...delays }),
  );
  const counts = (query = "") => server.client().get(`/api/meter${query}`);
  return {
    ...server,
    counts,
    /**
     * Whether an idle session hibernates. Only waking it can tell, and that restarts its ten idle
     * seconds, so a slow machine is given longer spells. `eachSecond` runs meanwhile.
     */
    async hibernates(code, eachSecond) {
      for (const seconds of [11, 20, 40]) {
        const { wakings } = await counts();
        for (let second = 0; second < seconds; second++)
          await Promise.all([sleep(1000), eachSecond?.()]);
        if ((await counts(`?nudge=${code}`)).wakings > wakings) return true;
      }
      return false;
    },
  };
}
