// Wraps the production worker, inside workerd, as a stand-in for Cloudflare. It counts what would be
// billed. With FIRST_USE_MS and CALL_MS, calls to objects are as slow as they are there.
import worker, * as real from "./index.js";

const counts = {
  ...{ requests: 0, objectCalls: 0, alarms: 0, frames: 0 },
  ...{ rowsWritten: 0, rowsRead: 0, kvWrites: 0, wakings: 0 },
};
const cursors = [];
const NAMESPACES = ["BROWSERS", "CLASSES", "DEVICE_LINKS", "FOLDERS", "SESSIONS"];
const readyAt = new Map();
/** An object's calls are counted as one deeper than the latest call to it, whichever led to them. */
const depths = new Map();
let deepest = 0;
/** The objects that still run another release, and so have none of this one's methods. */
let outdated = [];

async function travelTo(id, { FIRST_USE_MS = 0, CALL_MS = 0 }) {
  const now = Date.now();
  if (!readyAt.has(id)) readyAt.set(id, now + FIRST_USE_MS);
  if (CALL_MS) await scheduler.wait(Math.max(0, readyAt.get(id) - now) + CALL_MS);
}

function watched(env, kind, stub, from) {
  const id = `${stub.id}`;
  const call =
    (name) =>
    async (...given) => {
      const depth = (depths.get(from) ?? 0) + 1;
      counts.objectCalls += 1;
      deepest = Math.max(deepest, depth);
      await travelTo(id, env);
      depths.set(id, depth);
      if (!outdated.includes(kind)) return stub[name](...given);
      if (name !== "fetch") return stub[`${name}_that_it_lacks`](...given);
      return new Response(null, { status: 101, webSocket: (await stub.fetch(...given)).webSocket });
    };
  return new Proxy({}, { get: (_, name) => call(name) });
}

function withCallsWatched(env, from) {
  const namespaceOf = (kind) => ({
    idFromName: (name) => env[kind].idFromName(name),
    idFromString: (id) => env[kind].idFromString(id),
    get: (id) => watched(env, kind, env[kind].get(id), from),
    getByName: (name) => watched(env, kind, env[kind].getByName(name), from),
  });
  return { ...env, ...Object.fromEntries(NAMESPACES.map((kind) => [kind, namespaceOf(kind)])) };
}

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
      super(ctx, {
        ...withCallsWatched(env, `${ctx.id}`),
        RESULTS: { put, get: (keys) => env.RESULTS.get(keys) },
      });
      woke();
    }

    alarm() {
      counts.alarms += 1;
      depths.delete(`${this.ctx.id}`);
      return super.alarm();
    }

    webSocketMessage(...given) {
      counts.frames += 1;
      depths.delete(`${this.ctx.id}`);
      return super.webSocketMessage(...given);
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
      if (searchParams.has("outdated")) outdated = searchParams.getAll("outdated");
      // Cloudflare bills twenty frames as one request.
      const objectRequests = counts.objectCalls + counts.alarms + counts.frames / 20;
      return Response.json({ ...counts, objectRequests, deepest });
    }
    counts.requests += 1;
    return worker.fetch(request, withCallsWatched(env), ctx);
  },
};
