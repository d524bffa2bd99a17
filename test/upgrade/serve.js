import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "../support/client.js";
import { transportTo } from "../support/launcher.js";

/** Stands in for `words.txt`, which may be edited. */
const WORDS = "tiger\nlemon\nkoala\nmango\nzebra\notter\nheron\nmaple";

/** The build in the checkout at `root`, on the folder `data`, with its clock stopped at `now`. */
export async function serveStopped(root, data, now, { words = WORDS, language = "en" } = {}) {
  const { gameWorker, serve } = await import(
    pathToFileURL(resolve(root, "dist/launcher/platform.js"))
  );
  const worker = gameWorker({ NO_RATE_LIMIT: true, NOW: now, WORDS_LANGUAGE: language }, words);
  const main = {
    type: "ESModule",
    path: join(worker.modulesRoot, "wrapper.js"),
    contents: readFileSync("test/upgrade/stopped-clock.js", "utf8"),
  };
  const { miniflare, url } = serve({ ...worker, modules: [main, ...worker.modules] }, data);
  const { origin } = await url;
  return {
    origin,
    client: (cookie) => Object.assign(new Client(transportTo(origin)), { cookie }),
    /** The status and body, with this run's port taken out of any link. */
    async ask(client, at, method, path, body) {
      const { status, text, headers } = await client.request(method, path, body, { Now: `${at}` });
      const plain = text.replaceAll(origin, "");
      const isJson = headers.get("Content-Type")?.includes("json");
      return { status, body: isJson ? JSON.parse(plain) : plain };
    },
    stop: () => miniflare.dispose(),
  };
}
