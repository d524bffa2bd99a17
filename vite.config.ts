import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";
import { languages } from "./web/build/languages.ts";
import { preloadHeaders } from "./web/build/preload.ts";

// Miniflare would otherwise download a file that describes the network.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

const OLDEST_BROWSERS = ["safari15", "ios15", "chrome91", "firefox91"];

export default defineConfig({
  root: "web",
  plugins: [
    cloudflare({ configPath: "../wrangler.toml", inspectorPort: false }),
    languages(),
    {
      name: "load-script",
      enforce: "pre",
      apply: "build",
      applyToEnvironment: ({ name }) => name === "client",
      load: {
        filter: { id: /vite\/preload-helper/ },
        handler: () => 'export * from "/load-script.ts";',
      },
    },
    preloadHeaders({
      "/c/:code": { module: "pages/class/class.tsx" },
      "/c/:code/marks": { module: "pages/class/marks.tsx", data: "/api/classes/:code/marks" },
    }),
  ],
  // Papa Parse's main file reaches for Node's streams; its browser build does not.
  resolve: { alias: { papaparse: "papaparse/papaparse.min.js" } },
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: { polyfill: false } },
  environments: {
    client: {
      build: {
        target: OLDEST_BROWSERS,
        rolldownOptions: {
          output: {
            // The first script lists every file that loads on demand, so those are few and short.
            entryFileNames: "assets/en/[hash:6].js",
            chunkFileNames: "assets/en/[hash:6].js",
            assetFileNames: "assets/[hash:6][extname]",
            codeSplitting: {
              groups: [
                { name: "first", tags: ["$initial"] },
                // Small shared pieces. Over plain http a browser fetches only six files at a time.
                {
                  name: "ui",
                  test: /web\/ui\/(?!qr-code)|common\/(limits|text)|format-names|class\/(game-title|teacher-hint|class\.css)/,
                },
                { name: "invitation", test: /panels\/invitation|ui\/qr-code|uqr/ },
              ],
            },
          },
        },
      },
    },
  },
});
