// The platform may cut a call to an object short, as a deploy does, and mark it as worth another try.

import { parseJsonObject } from "../common/parse";
import type { AppContext } from "./context";

const PAUSES_MS = [50, 250];

const triesBefore = new WeakMap<Request, number>();

/** A read, a save, or a request whose `id` has it take effect once. */
async function isRepeatable({ req }: AppContext): Promise<boolean> {
  if (req.method === "GET") return true;
  if (req.method !== "POST") return false;
  return req.path.endsWith("/save") || "id" in parseJsonObject((await req.text()) || "{}");
}

/** After a pause, the same request to handle from the top, and so with fresh stubs. */
export async function nextTry(c: AppContext): Promise<Request | undefined> {
  const tries = triesBefore.get(c.req.raw) ?? 0;
  const pause = PAUSES_MS[tries];
  if (!pause || !(await isRepeatable(c).catch(() => false))) return undefined;
  await scheduler.wait(pause * (1 + Math.random()));
  const { url, method, raw } = c.req;
  const body = method === "GET" ? undefined : await c.req.text();
  const request = new Request(url, { method, headers: raw.headers, body });
  triesBefore.set(request, tries + 1);
  return request;
}
