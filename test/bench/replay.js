// Wraps the production worker, inside workerd. For a request with a Replay header, each object's answer
// is a copy of its first, so that what is left to time is the Worker's own share.
import worker from "./index.js";

export { Browser, Class, DeviceLink, Folder, Session } from "./index.js";

const answers = new Map();

function replayed(stub) {
  const call =
    (method) =>
    async (...values) => {
      const key = `${stub.id} ${method} ${`${values[0]}`.endsWith(".csv")}`;
      if (!answers.has(key)) answers.set(key, await stub[method](...values));
      return structuredClone([values, answers.get(key)])[1];
    };
  return new Proxy(stub, {
    get: (_, name) => (name === "id" ? stub.id : name === "then" ? undefined : call(name)),
  });
}

function replaying(objects) {
  return {
    idFromName: (name) => objects.idFromName(name),
    idFromString: (id) => objects.idFromString(id),
    get: (id) => replayed(objects.get(id)),
    getByName: (name) => replayed(objects.getByName(name)),
  };
}

export default {
  fetch(request, env, ctx) {
    if (!request.headers.has("Replay")) return worker.fetch(request, env, ctx);
    return worker.fetch(
      request,
      {
        ...env,
        SESSIONS: replaying(env.SESSIONS),
        FOLDERS: replaying(env.FOLDERS),
        BROWSERS: replaying(env.BROWSERS),
      },
      ctx,
    );
  },
};
