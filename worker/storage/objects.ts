// Where each Durable Object is found.

import { type Remote, remote } from "./calls";

export type RemoteSession = Remote<Env["SESSIONS"]>;
export type RemoteClass = Remote<Env["CLASSES"]>;
export type RemoteFolder = Remote<Env["FOLDERS"]>;

export function sessionAt(env: Env, code: string): RemoteSession {
  return remote<Env["SESSIONS"]>(env.SESSIONS.getByName(code));
}

export function classAt(env: Env, code: string): RemoteClass {
  return remote<Env["CLASSES"]>(env.CLASSES.getByName(code));
}

export function folderAt(env: Env, person: string): RemoteFolder {
  return remote<Env["FOLDERS"]>(env.FOLDERS.get(env.FOLDERS.idFromString(person)));
}

export function browserAt(env: Env, browser: string): Remote<Env["BROWSERS"]> {
  return remote<Env["BROWSERS"]>(env.BROWSERS.getByName(browser));
}

/** `id` is the hash of a device link's code, or of a key's. */
export function linkAt(env: Env, id: string): Remote<Env["DEVICE_LINKS"]> {
  return remote<Env["DEVICE_LINKS"]>(env.DEVICE_LINKS.getByName(id));
}
