// Wraps the production worker, inside workerd. For a request with a Replay header, each object's answer
// is a copy of its first, so that what is left to time is the Worker's own share.
import worker from "./index.js";

export { Browser, Class, DeviceLink, Folder, Session } from "./index.js";

const answers = new Map();
/** By method. A new workerd is given another's, so that even its first request calls no object. */
const latest = {};

function replayed(stub, given = {}) {
  const call =
    (method) =>
    async (...values) => {
      const key = `${stub.id} ${method} ${`${values[0]}`.endsWith(".csv")}`;
      if (!answers.has(key)) answers.set(key, given[method] ?? (await stub[method](...values)));
      latest[method] = answers.get(key);
      return structuredClone([values, answers.get(key)])[1];
    };
  return new Proxy(stub, {
    get: (_, name) => (name === "id" ? stub.id : name === "then" ? undefined : call(name)),
  });
}

function replaying(objects, given) {
  return {
    idFromName: (name) => objects.idFromName(name),
    idFromString: (id) => objects.idFromString(id),
    get: (id) => replayed(objects.get(id), given),
    getByName: (name) => replayed(objects.getByName(name), given),
  };
}

export default {
  fetch(request, env, ctx) {
    if (request.url.endsWith("/api/answers")) return Response.json(latest);
    if (!request.headers.has("Replay")) return worker.fetch(request, env, ctx);
    const objects = ["SESSIONS", "FOLDERS", "BROWSERS", "CLASSES"].map((kind) => [
      kind,
      replaying(env[kind], env.ANSWERS),
    ]);
    return worker.fetch(request, { ...env, ...Object.fromEntries(objects) }, ctx);
  },
};
