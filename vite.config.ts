import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";
import { callsVersionOf } from "./launcher/calls-version.ts";
import { codeSplitting } from "./web/build/chunks.ts";
import { languages } from "./web/build/languages.ts";
import { packsDefinedFor } from "./web/build/packs.ts";
import "./launcher/miniflare.ts";

// Miniflare would otherwise download a file that describes the network.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

const OLDEST_BROWSERS = ["safari15", "ios15", "chrome91", "firefox91"];

export default defineConfig({
  root: "web",
  define: {
    __CALLS_VERSION__: JSON.stringify(callsVersionOf("worker")),
    ...packsDefinedFor(),
  },
  plugins: [
    cloudflare({ configPath: "../wrangler.toml", inspectorPort: false }),
    languages({
      outDir: "../dist/client",
      // Not for the Worker, whose private fields would be rewritten as slow helpers.
      target: OLDEST_BROWSERS,

      modulePreload: { polyfill: false },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { codeSplitting },
        // Class fields become assignments for the oldest browsers, with no helper to define them.
        transform: { assumptions: { setPublicClassFields: true } },
      },
    }),
  ],

  // Papa Parse's main file reaches for Node's streams; its browser build does not.
  resolve: { alias: { papaparse: "papaparse/papaparse.min.js" } },
  build: { outDir: "../dist", emptyOutDir: true, cssTarget: OLDEST_BROWSERS },
});
