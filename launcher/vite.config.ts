import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { pick } from "../worker/common/protocol/pick.ts";

// Runs after the worker's build, and takes from it only what holds no path of this computer.
const built = JSON.parse(readFileSync("dist/hangman/wrangler.json", "utf8"));
const worker = pick(built, "name", "main", "compatibility_date", "vars");
const bindings = pick(built, "durable_objects", "kv_namespaces", "ratelimits");
const assets = pick(built.assets, "binding", "not_found_handling", "run_worker_first");
const lists = readdirSync("dist/hangman/assets").map((file) => `assets/${file}`);

export default defineConfig({
  define: { BUILD: { ...worker, ...bindings, assets, lists } },
  ssr: { noExternal: true, external: ["miniflare"] },
  build: {
    ssr: true,
    outDir: "dist/launcher",
    rolldownOptions: {
      // Beside the entries, since shared code finds the build from where it is.
      output: { chunkFileNames: "[name]-[hash].js" },
      input: [
        "launcher/main.ts",
        "launcher/platform.ts",
        "launcher/door.ts",
        "launcher/check-words.ts",
        "launcher/deploy.ts",
      ],
    },
  },
});
