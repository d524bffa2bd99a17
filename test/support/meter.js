// Wraps the production worker, inside workerd, to count what Cloudflare would bill.
import worker, * as real from "./index.js";

const counts = { requests: 0, rowsWritten: 0, rowsRead: 0, kvWrites: 0, wakings: 0 };
const cursors = [];

function metered(Real, woke = () => {}) {
  return class extends Real {
    constructor(ctx, env) {
      const { storage } = ctx;
      const [exec, setAlarm] = [storage.sql.exec.bind(storage.sql), storage.setAlarm.bind(storage)];
      storage.sql.exec = (...args) => {
        cursors.push(exec(...args));
        queueMicrotask(tally);
        return cursors.at(-1);
      };
      storage.setAlarm = (time) => {
        counts.rowsWritten += 1;
        return setAlarm(time);
      };
      const putRecord = storage.kv.put.bind(storage.kv);
      storage.kv.put = (key, value) => {
        // The first makes the platform's own tables for values and alarms, at two rows each.
        counts.rowsWritten += storage.kv.get(key) === undefined ? 5 : 1;
        putRecord(key, value);
      };
      const put = (...args) => {
        counts.kvWrites += 1;
        return env.RESULTS.put(...args);
      };
      super(ctx, { ...env, RESULTS: { put, get: (keys) => env.RESULTS.get(keys) } });
      woke();
    }
  };
}

function tally() {
  for (const cursor of cursors.splice(0)) {
    counts.rowsWritten += cursor.rowsWritten;
    counts.rowsRead += cursor.rowsRead;
  }
}

export const [Browser, Class, DeviceLink, Folder] = [
  real.Browser,
  real.Class,
  real.DeviceLink,
  real.Folder,
].map((Real) => metered(Real));
export class Session extends metered(real.Session, () => counts.wakings++) {
  /** Wakes the object if it has hibernated, and does nothing else. */
  nudge() {}
}

export default {
  async fetch(request, env, ctx) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/api/meter") {
      if (searchParams.has("nudge"))
        await env.SESSIONS.getByName(searchParams.get("nudge")).nudge();
      return Response.json(counts);
    }
    counts.requests += 1;
    return worker.fetch(request, env, ctx);
  },
};
