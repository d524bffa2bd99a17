import { secretInPlaceOf } from "../identity/release-1-secret";
import { hash } from "../storage/tokens";
import { callerOf } from "./caller";
import type { AppContext } from "./context";
import { adopt, sentCookie } from "./cookie";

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
