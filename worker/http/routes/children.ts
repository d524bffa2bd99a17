import { Hono } from "hono";
import { requireEntries } from "#common/lists/table";
import { ChildsWordsSchema } from "#common/protocol/class-schemas";
import { newCode } from "#common/protocol/codes";
import { browserAt, classAt, sessionAt } from "../../storage/objects";
import { random } from "../../storage/tokens";
import { json, listBody } from "../body";
import { warmUp } from "../caller";
import { noteOpened } from "../code-tries";
import type { App } from "../context";
import { newClass } from "../new-game";
import { charge } from "../rate-limit";

/** Gives a child a week's words, and begins the first of them. */
export const children = new Hono<App>().post("/", listBody, json(ChildsWordsSchema), async (c) => {
  const given = c.req.valid("json");
  const { name, timeZone, language } = given;
  // Before anything is made, so that a bad list leaves no child behind.
  const entries = requireEntries(given.entries, language);
  await charge(c, "new games");
  const fresh = newCode("session", random);
  warmUp(sessionAt(c.env, fresh), browserAt(c.env, c.var.browser));
  const { made, caller } = await newClass(
    c,
    { name, timeZone, pupils: [{ name }], isAtHome: true },
    (folder, code) => folder.addChild({ code, name }, given.code),
  );
  const game = await classAt(c.env, made.code).setChildsWords(caller, { ...given, entries }, fresh);
  noteOpened(c, game);
  return c.json(await sessionAt(c.env, game).command(caller.browser, { type: "play" }), 201);
});
