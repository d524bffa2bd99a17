import { inject } from "vitest";

// The build would put the list of packs in its place. Workerd's test pool has no `define` to do so.
globalThis.__PACKS__ = inject("packs");
