// Tries of a game's or a class's code are limited, but a guesser must not lock out the class.

import { unlessRefused } from "../storage/calls";
import { classAt, sessionAt } from "../storage/objects";
import { hash } from "../storage/tokens";
import { callerOf } from "./caller";
import type { AppContext } from "./context";
import { browserOrNobody } from "./cookie";
import { addressOf, charge, codeIn } from "./rate-limit";

const REMEMBERED_CODES = 20_000;

/** Pairs of an IP address and a code that it has opened, whose tries are free. It may be lost. */
const opened = new Set<string>();

export function noteOpened(c: AppContext, code: string): void {
  if (opened.size >= REMEMBERED_CODES) opened.clear();
  opened.add(`${addressOf(c)} ${code}`);
}

/** Objects see only this hash of an IP address, which differs in each game. */
export function addressTag(c: AppContext): Promise<string> {
  return hash(`${addressOf(c)} ${codeIn(c)}`);
}

/** Past the limit the game itself is asked, since a new Worker instance remembers no codes. */
async function isKnownTo(c: AppContext, code: string): Promise<boolean> {
  // Those with no cookie are otherwise counted by code, which would let each guess wake an object.
  if (!c.var.hasCookie) await charge(c, "requests", "past the limit");
  const address = await addressTag(c);
  const browser = browserOrNobody(c);
  const isKnown = await unlessRefused(
    c.req.path.startsWith("/api/classes/")
      ? classAt(c.env, code).knows(await callerOf(c), address)
      : sessionAt(c.env, code).knows(browser, address),
  );
  return isKnown === true;
}

/** Counts a try, unless the code is known to be right. `work` throws if there is no such game. */
export async function admitCode<Value>(c: AppContext, work: () => Promise<Value>): Promise<Value> {
  const code = codeIn(c);
  if (!opened.has(`${addressOf(c)} ${code}`)) {
    await charge(c, "codes").catch(async (error: unknown) => {
      if (!code || !(await isKnownTo(c, code))) throw error;
    });
  }
  const value = await work();
  // A bad request is refused before the game is looked for, so only a success shows that it is there.
  if (code && !c.error) noteOpened(c, code);
  return value;
}
