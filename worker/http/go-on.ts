// From one game to the next, with the same players.

import type { View } from "../common/protocol";
import type { Company, Sequel } from "../game/sequel";
import type { Party } from "../game/setup";
import { unlessRefused } from "../storage/calls";
import { sessionAt } from "../storage/objects";
import type { AppContext } from "./context";
import { newGame } from "./new-game";

const GAMES_FOLLOWED = 20;

/** The games that the players have been led through since this one, and who is in the last. */
async function trailFrom(c: AppContext, code: string): Promise<{ codes: string[]; party?: Party }> {
  const codes: string[] = [];
  let party: Party | undefined;
  for (let next: string | null = code; next && codes.length < GAMES_FOLLOWED; ) {
    const asked: Promise<Company> = sessionAt(c.env, next).company(c.var.browser);
    const company = await unlessRefused(asked, "noSuchSession", "notHost");
    if (!company) break;
    codes.push(next);
    ({ party, next } = company);
  }
  return { codes, party };
}

/** Takes the players from wherever they are by now. A class leads its own pupils on. */
export async function goOn(
  c: AppContext,
  from: string,
  sequel: Sequel,
  id?: string,
): Promise<View> {
  const { codes, party } = sequel.options.class ? { codes: [from] } : await trailFrom(c, from);
  const view = await newGame(c, { ...sequel, party }, id);
  // A request that comes again, late, must not lead them back.
  if (!codes.includes(view.code)) await sessionAt(c.env, codes.at(-1) ?? from).leadTo(view.code);
  return view;
}
