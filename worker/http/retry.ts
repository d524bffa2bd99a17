// The platform may cut a call to an object short, as a deploy does, and mark it as worth another try.

import { createMiddleware } from "hono/factory";
import type { App, AppContext } from "./context";

const PAUSES_MS = [50, 250];
/** The runtime may itself spend ten seconds on one try, and the page waits for fifteen in all. */
const SLOWEST_RETRIED_MS = 2_000;
const TRIES_HEADER = "Tries-Before";

/** With no cookie, a second try at a change would be made as another new person. */
function isRepeatable({ req, var: { hasCookie, isRepeatable } }: AppContext): boolean {
  return req.method === "GET" || (hasCookie && isRepeatable === true);
}

/** After a pause, the same request to handle from the top, and so with fresh stubs. */
export async function nextTry(c: AppContext): Promise<Request | undefined> {
  const tries = Number(c.req.header(TRIES_HEADER) ?? 0);
  const pause = PAUSES_MS[tries];
  if (!pause || !isRepeatable(c) || Date.now() - c.var.startedAt > SLOWEST_RETRIED_MS)
    return undefined;
  await scheduler.wait(pause * (1 + Math.random()));
  const { url, method, raw } = c.req;
  const body = method === "GET" ? undefined : await c.req.text();
  const request = new Request(url, { method, headers: raw.headers, body });
  request.headers.set(TRIES_HEADER, `${tries + 1}`);
  return request;
}

export const noteStart = createMiddleware<App>((c, next) => {
  c.set("startedAt", Date.now());
  return next();
});
