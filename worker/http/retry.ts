// The platform may cut a call to an object short, as a deploy does, and mark it as worth another try.

import { CLASS_CHANGE_TYPES } from "../common/class-schemas";
import { parseJsonObject } from "../common/parse";
import { COMMAND_TYPES } from "../common/schemas";
import type { AppContext } from "./context";

const PAUSES_MS = [50, 250];
const TRIES_HEADER = "Tries-Before";
const TAKE_AN_ID = new RegExp(
  `^/api/(sessions(/[^/]+/(revise|${COMMAND_TYPES.join("|")}))?|classes(/[^/]+/(revise|${CLASS_CHANGE_TYPES.join("|")}))?)$`,
);

/** A read, a save, or a request whose `id` has it take effect once. With no cookie, a second try is a stranger's. */
async function isRepeatable({ req, var: { hasCookie } }: AppContext): Promise<boolean> {
  if (req.method === "GET") return true;
  if (req.method !== "POST" || !hasCookie) return false;
  if (req.path.endsWith("/save")) return true;
  return TAKE_AN_ID.test(req.path) && "id" in parseJsonObject((await req.text()) || "{}");
}

/** After a pause, the same request to handle from the top, and so with fresh stubs. */
export async function nextTry(c: AppContext): Promise<Request | undefined> {
  const tries = Number(c.req.header(TRIES_HEADER) ?? 0);
  const pause = PAUSES_MS[tries];
  if (!pause || !(await isRepeatable(c).catch(() => false))) return undefined;
  await scheduler.wait(pause * (1 + Math.random()));
  const { url, method, raw } = c.req;
  const body = method === "GET" ? undefined : await c.req.text();
  const request = new Request(url, { method, headers: raw.headers, body });
  request.headers.set(TRIES_HEADER, `${tries + 1}`);
  return request;
}
