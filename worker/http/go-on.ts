// From one game to the next, with the same players.

import type { View } from "#common/protocol/views";
import type { Company, Sequel } from "../game/sequel";
import { unlessRefused } from "../storage/calls";
import { sessionAt } from "../storage/objects";
import type { AppContext } from "./context";
import { newGame, requestWith } from "./new-game";

const GAMES_FOLLOWED = 20;

/** Undefined if the game is gone, or is no longer this host's. */
function ifStillOurs<Value>(call: Promise<Value>): Promise<Value | undefined> {
  return unlessRefused(call, "noSuchSession", "notHost");
}

/** This game, and those that its players have been led through since. */
async function trailFrom(c: AppContext, code: string): Promise<Company[]> {
  const trail: Company[] = [];
  for (let next: string | null = code; next && trail.length < GAMES_FOLLOWED; ) {
    const company: Company | undefined = await ifStillOurs(
      sessionAt(c.env, next).company(c.var.browser),
    );
    if (!company) break;
    trail.push(company);
    next = company.next;
  }
  return trail;
}

/** Makes the sequel, and takes the players to it from wherever they are by now. */
async function goOn(
  c: AppContext,
  trail: Company[],
  sequel: Sequel,
  request: string | undefined,
): Promise<View> {
  const last = trail.at(-1);
  const view = await newGame(c, { ...sequel, party: last?.party }, request);
  // A request that comes again, late, must not lead them back.
  if (last && !trail.some(({ code }) => code === view.code))
    await sessionAt(c.env, last.code).leadTo(view.code);
  return view;
}

export async function goOverMissed(
  c: AppContext,
  code: string,
  sequel: Sequel,
  id?: string,
): Promise<View> {
  const trail = await trailFrom(c, code);
  const listIn = trail.at(-1)?.listIn;
  return goOn(c, trail, { ...sequel, listIn }, requestWith(c, id, sequel.options.class));
}

/** A game is played again once: every press, even at the same moment, is answered with the same sequel. */
export async function playAgain(
  c: AppContext,
  code: string,
  { sequel, next, listIn }: { sequel: Sequel; next: string | null; listIn?: string },
): Promise<{ view: View; isNew: boolean }> {
  const { browser } = c.var;
  const made = next && (await unlessRefused(sessionAt(c.env, next).view(browser), "noSuchSession"));
  if (made) return { view: made, isNew: false };
  const ofWholeList = listIn
    ? await ifStillOurs(sessionAt(c.env, listIn).replay(browser))
    : undefined;
  const trail = await trailFrom(c, code);
  const view = await goOn(c, trail, ofWholeList?.sequel ?? sequel, `replay ${code}`);
  return { view, isNew: true };
}
