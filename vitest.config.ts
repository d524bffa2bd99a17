import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { packsFor } from "./web/build/packs.ts";
import "./launcher/miniflare.ts";

process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

const project = (name: string, testTimeout: number) => ({
  name,
  include: [`test/${name}/*.test.js`],
  // A process goes on from file to file, so that it imports everything once.
  isolate: false,
  testTimeout,
  hookTimeout: testTimeout,
});

const PACKS = { provide: { packs: packsFor() }, setupFiles: ["test/support/packs.js"] };
const POLL = { expect: { poll: { timeout: 15_000 } } };

/** Vitest starts the largest files first. Those that start servers are slow for their size, and would end alone. */
class ServersFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      Number(/test.*(server|engines)/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  test: {
    // One more than the cores, since a test that waits for a frame or a timer leaves its core idle.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: ServersFirst },
    projects: [
      { test: { ...project("rules", 30_000), ...PACKS } },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { NO_RATE_LIMIT: true } },
          }),
        ],
        resolve: { alias: { papaparse: "papaparse/papaparse.min.js" } },
        test: {
          ...project("worker", 30_000),
          globalSetup: "test/support/quiet.js",
          ...PACKS,
          setupFiles: [...PACKS.setupFiles, "test/worker/pool.js"],
          deps: { optimizer: { ssr: { enabled: true, include: ["papaparse"] } } },
        },
      },
      { test: { ...project("server", 180_000), ...PACKS } },
      {
        test: {
          ...project("browser", 180_000),
          ...POLL,
          globalSetup: "test/browser/shared-server.js",
        },
      },
      { test: { ...project("engines", 180_000), ...POLL } },
    ],
  },
});
