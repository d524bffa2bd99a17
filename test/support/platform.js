import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gameWorker, serve } from "../../dist/launcher/platform.js";
import { Client } from "./client.js";
import { scratchFolder, transportTo } from "./launcher.js";

/** Any worker, served as the launcher serves the game, with its storage on disk. */
export async function serveWorker(worker) {
  const data = scratchFolder();
  const { miniflare, url } = serve(worker, data.path);
  const { origin } = await url;
  return {
    origin,
    client: () => new Client(transportTo(origin)),
    stop: () => miniflare.dispose().then(data.remove),
  };
}

/** The production build, under a main module that wraps it. */
export function wrappedGame(wrapper) {
  const worker = gameWorker({ NO_RATE_LIMIT: true });
  const main = {
    type: "ESModule",
    path: join(worker.modulesRoot, "wrapper.js"),
    contents: readFileSync(wrapper, "utf8"),
  };
  return { ...worker, modules: [main, ...worker.modules] };
}

export async function serveMetered() {
  const server = await serveWorker(wrappedGame("test/support/meter.js"));
  return { ...server, counts: () => server.client().get("/api/meter") };
}
