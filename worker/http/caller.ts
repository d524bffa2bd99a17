import { waitUntil } from "cloudflare:workers";

import { Refusal } from "#common/protocol/refusal";
import { type Caller, identify, identifyPlayer } from "../identity/caller";
import { ownPerson } from "../identity/person";
import { secretInPlaceOf } from "../identity/release-1-secret";
import { folderAt, type RemoteFolder } from "../storage/objects";
import { hash } from "../storage/tokens";
import type { AppContext } from "./context";
import { adopt, sentCookie } from "./cookie";

const LONGEST_AGENT = 300;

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

export async function callerOf(c: AppContext, lookUp: typeof identify = identify): Promise<Caller> {
  const { browser, hasCookie } = c.var;
  const agent = c.req.header("User-Agent")?.slice(0, LONGEST_AGENT);
  // A browser with no cookie has nothing stored, so no object need be asked.
  if (!hasCookie) return { browser, agent, person: ownPerson(c.env, browser), aliases: [] };
  return asBrowser(c, (browser) => lookUp(c.env, { browser, agent }));
}

/** Like `callerOf`, but saves a request by skipping the folder unless the browser is linked. */
export function playerOf(c: AppContext): Promise<Caller> {
  return callerOf(c, identifyPlayer);
}

/** An object's first use can take a second. These are begun now, so that they are not waited for in a row. */
export function warmUp(...objects: { warm(): Promise<void> }[]): void {
  waitUntil(Promise.allSettled(objects.map((object) => object.warm())));
}

export function ownFolderOf(c: AppContext): RemoteFolder {
  return folderAt(c.env, ownPerson(c.env, c.var.browser));
}

export async function folderOf(c: AppContext): Promise<RemoteFolder> {
  return folderAt(c.env, (await callerOf(c)).person);
}

/** A cookie with no date is from release 1. It is replaced before any route sees it. */
export async function replaceRelease1Cookie(c: AppContext): Promise<void> {
  const { secret, day } = sentCookie(c);
  if (!secret || day || c.req.header("Upgrade")) return;
  const caller = await callerOf(c);
  // It had been signed out, and is now a new browser.
  if (caller.browser !== (await hash(secret))) return;
  const replacement = await secretInPlaceOf(c.env, secret, caller);
  // A change, such as signing in as a pupil, must touch this browser alone. A read can wait for the cookie to arrive.
  if (c.req.method === "GET") c.set("cookieToSet", replacement);
  else await adopt(c, replacement);
}
