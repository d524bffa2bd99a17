import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";
import { languages } from "./web/build/languages.ts";
import { OLDEST_BROWSERS, UNNAMED_RELEASE } from "./web/build/scripts.ts";

// Miniflare would otherwise download a file that describes the network.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

export default defineConfig(({ command }) => ({
  root: "web",
  plugins: [
    cloudflare({
      configPath: "../wrangler.toml",
      inspectorPort: false,
      // The development server does not read `_redirects`.
      config:
        command === "serve" ? { assets: { not_found_handling: "single-page-application" } } : {},
    }),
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
  ],
  // Papa Parse's main file reaches for Node's streams; its browser build does not.
  resolve: { alias: { papaparse: "papaparse/papaparse.min.js" } },
  // Plain calls and plain fields make the smallest script.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: { polyfill: false } },
  environments: {
    client: {
      build: {
        target: OLDEST_BROWSERS,
        // Scripts are minified later, with their messages in place.
        minify: false,
        cssMinify: true,
        rolldownOptions: {
          checks: { pluginTimings: false },
          transform: { assumptions: { setPublicClassFields: true } },
          output: {
            topLevelVar: false,
            minifyInternalExports: true,
            // Numbers, since the first script lists them. The folder's name tells releases apart.
            entryFileNames: `${UNNAMED_RELEASE}/en/first.js`,
            chunkFileNames: `${UNNAMED_RELEASE}/en/_.js`,
            assetFileNames: `${UNNAMED_RELEASE}/_[extname]`,
            codeSplitting: {
              groups: [
                { name: "first", tags: ["$initial"] },
                // Small shared pieces. Over plain http a browser fetches only six files at a time.
                {
                  name: "ui",
                  test: /web\/ui\/(?!qr-code|fit)|common\/(codes|format-defaults|report|text)|format-names|class\/(game-title|teacher-hint|class\.css)/,
                },
                { name: "invitation", test: /panels\/invitation|ui\/qr-code|uqr/ },
              ],
            },
          },
        },
      },
    },
  },
}));
