// Release 1 linked browsers by giving them all one secret, so none could be signed out alone. Each is
// now given a secret of its own when it next calls, as the same person. The shared one stays on that
// person's list of browsers, with a count of those that have yet to leave it.

import { DAY_MS } from "#common/protocol/limits";
import type { PersonId } from "../game/holder";
import { browserAt, folderAt } from "../storage/objects";
import { hash, newToken } from "../storage/tokens";
import { bind, type Caller } from "./caller";
import { folderNow, ownPerson } from "./person";

/** Two tabs of one browser can be counted as two browsers, so a shared secret outlives its count a while. */
const GRACE_MS = 30 * DAY_MS;

/** The secret that a browser from release 1 is to have from now on: its old one, unless that is shared. */
export async function secretInPlaceOf(
  env: Env,
  old: string,
  { browser, person }: Caller,
): Promise<string> {
  const sharers = await folderAt(env, ownPerson(env, browser)).sharersInRelease1();
  // Release 1 may have linked any browser that has a folder.
  if (sharers > 0) await bind(env, browser, person);
  if (sharers <= 1) return old;
  await folderAt(env, person).noteSharers(browser, sharers);
  const secret = newToken();
  const successor = await hash(secret);
  await browserAt(env, successor).takeOverFrom(successor, browser, person);
  return secret;
}

/** Counted when the new secret is first used, since the answer that carried it might have been lost. */
export async function noteLeft(env: Env, shared: string, person: PersonId): Promise<void> {
  await (await folderNow(env, person)).noteSharers(shared, "one fewer");
}

/** Whether a listed secret is one that every browser has left, long enough ago to end it. */
export function isAbandoned(listed: { sharedBy: number | null; usedAt: number }): boolean {
  return listed.sharedBy === 0 && listed.usedAt < Date.now() - GRACE_MS;
}
