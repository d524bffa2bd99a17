// Wraps a build, inside workerd, so that its clock stands where the last request put it. Frozen data
// is therefore as young on any day as on the day it was written.
import { env } from "cloudflare:workers";
import worker, * as real from "./index.js";

const realNow = Date.now;
let now = env.NOW;
Date.now = () => now;

const faults = { kvDown: false, movesLeft: Infinity };

function onStoppedClock(Real) {
  return class extends Real {
    constructor(ctx, env) {
      const { storage } = ctx;
      const [setAlarm, getAlarm] = [storage.setAlarm.bind(storage), storage.getAlarm.bind(storage)];
      storage.setAlarm = (time) => setAlarm(time - now + realNow());
      storage.getAlarm = () => getAlarm().then((time) => time && time - realNow() + now);
      const RESULTS = {
        get: (keys) => env.RESULTS.get(keys),
        delete: (key) => env.RESULTS.delete(key),
        put: (key, text) =>
          faults.kvDown ? Promise.reject(new Error("KV is down")) : env.RESULTS.put(key, text),
      };
      super(ctx, { ...env, RESULTS });
    }

    /** The platform rings by the real calendar, so only a test's `ring` counts. */
    alarm() {}

    ring() {
      return super.alarm();
    }
  };
}

// Release 1 lacks these two.
export const Browser = onStoppedClock(real.Browser ?? Object);
export const Class = onStoppedClock(real.Class ?? Object);
export const DeviceLink = onStoppedClock(real.DeviceLink);
export const Session = onStoppedClock(real.Session);

export class Folder extends onStoppedClock(real.Folder) {
  takeIn(...things) {
    if (faults.movesLeft-- <= 0) throw new Error("The move was cut short");
    return super.takeIn(...things);
  }
}

export default {
  async fetch(request, env, ctx) {
    now = Number(request.headers.get("Now") ?? now);
    const [, control, folder] = request.url.match(/\/api\/test\/(\w+)\/?(\w*)$/) ?? [];
    if (!control) return worker.fetch(request, env, ctx);
    if (control === "faults") Object.assign(faults, await request.json());
    if (control === "ring") await env.FOLDERS.get(env.FOLDERS.idFromString(folder)).ring();
    if (control === "alarm")
      await env[request.headers.get("Kind")].getByName(request.headers.get("Name")).ring();
    if (control !== "kv") return Response.json({});
    const { keys } = await env.RESULTS.list();
    return Response.json(await Promise.all(keys.map(({ name }) => env.RESULTS.get(name))));
  },
};
