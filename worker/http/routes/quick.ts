// A person's quick game, which goes on from where they left it, on any of their devices.

import { Hono } from "hono";
import { newCode } from "#common/protocol/codes";
import { quickOptions } from "#common/protocol/quick-game";
import { QuickSchema } from "#common/protocol/schemas";
import type { View } from "#common/protocol/views";
import { openSession } from "../../folder/start-game";
import { unlessRefused } from "../../storage/calls";
import { folderAt, sessionAt } from "../../storage/objects";
import { random } from "../../storage/tokens";
import { json, smallBody } from "../body";
import { callerOf, ownFolderOf, warmUp } from "../caller";
import { noteOpened } from "../code-tries";
import type { App } from "../context";
import { charge } from "../rate-limit";

/** With a word in play. Undefined if that game is gone, or can go no further. */
function resumed(env: Env, code: string, browser: string): Promise<View | undefined> {
  const view = sessionAt(env, code).command(browser, { type: "play" });
  return unlessRefused(view, "noSuchSession", "othersGame", "ended", "tooManyRounds");
}

export const quick = new Hono<App>().post("/", smallBody, json(QuickSchema), async (c) => {
  c.set("isRepeatable", true);
  await charge(c, "new games");
  const asked = c.req.valid("json");
  const fresh = newCode("session", random);
  warmUp(ownFolderOf(c), sessionAt(c.env, fresh));
  const { person, browser } = await callerOf(c);
  const folder = folderAt(c.env, person);
  const { pack, code } = await folder.run(asked);
  const known = code ? await resumed(c.env, code, browser) : undefined;
  const options = { ...quickOptions(pack), format: "solo" as const };
  const view = known ?? (await openSession(c.env, { host: person, options }, fresh));
  await folder.noteRun({ pack, language: asked.language, code: view.code, openedAt: Date.now() });
  noteOpened(c, view.code);
  return c.json(view, known ? 200 : 201);
});
