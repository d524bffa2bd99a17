import Bowser from "bowser";
import type { Caller } from "../class/class";
import { Refusal } from "../common/refusal";
import type { Label } from "../folder/members";
import { bind, type FolderStub, folderAt, type Identity, identify } from "../folder/open-folder";
import { unwrap } from "../storage/outcome";
import { hash, newToken } from "../storage/tokens";
import type { AppContext } from "./context";
import { adopt } from "./identity";

const LONGEST_AGENT = 300;
const LONGEST_LABEL = 40;

export function labelOf(c: AppContext): Label {
  const agent = c.req.header("User-Agent")?.slice(0, LONGEST_AGENT);
  const { browser, os } = agent ? Bowser.parse(agent) : { browser: undefined, os: undefined };
  return { program: browser?.name?.slice(0, LONGEST_LABEL) || null, system: os?.name ?? null };
}

/** A browser that has been signed out goes on as a new one. */
export async function asBrowser<Value>(
  c: AppContext,
  work: (browser: string) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(c.var.browser);
  } catch (error) {
    if (!(error instanceof Refusal && error.failure.key === "signedOut")) throw error;
    await adopt(c);
    return work(c.var.browser);
  }
}

/** Gives a cookie from release 1 its date, and a secret of its own if it shared one. */
async function replaceUndated(
  c: AppContext,
  { person, sharesSecret, hasFolder }: Identity,
): Promise<void> {
  const { browser, undatedSecret } = c.var;
  if (!undatedSecret || !c.req.path.startsWith("/api/")) return;
  // Release 1 may have linked it.
  if (hasFolder) await bind(c.env, browser, person);
  const secret = sharesSecret ? newToken() : undatedSecret;
  const own = await hash(secret);
  if (sharesSecret) await unwrap(c.env.BROWSERS.getByName(own).succeed(own, browser, person));
  c.set("undatedSecret", undefined);
  c.set("cookieToSet", secret);
}

export async function callerOf(c: AppContext): Promise<Caller> {
  const identity = await asBrowser(c, (browser) => identify(c.env, browser, labelOf(c)));
  await replaceUndated(c, identity);
  return { ...identity, browser: c.var.browser };
}

/** For what must touch this browser alone, and none that it has shared a secret with. */
export async function soleCallerOf(c: AppContext): Promise<Caller> {
  const caller = await callerOf(c);
  if (!caller.sharesSecret || !c.var.cookieToSet) return caller;
  await adopt(c, c.var.cookieToSet);
  return callerOf(c);
}

export async function folderOf(c: AppContext): Promise<FolderStub> {
  return folderAt(c.env, (await callerOf(c)).person);
}
