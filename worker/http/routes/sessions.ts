import { Hono } from "hono";
import { parse } from "#common/protocol/fields";
import { withExtension } from "#common/protocol/filenames";
import { refusal } from "#common/protocol/refusal";
import {
  COMMAND_TYPES,
  CommandSchema,
  OnlyIdSchema,
  OptionsSchema,
  RoundsRead,
  SaveSchema,
} from "#common/protocol/schemas";
import type { Saved, View } from "#common/protocol/views";
import { preamble } from "../../game/result-file";
import { newsIn } from "../../game/view";
import { folderAt, type RemoteSession, sessionAt } from "../../storage/objects";
import { json, listBody, sendEncoded, smallBody, typeIn } from "../body";
import { asBrowser, callerOf } from "../caller";
import { admitCode } from "../code-tries";
import type { App, AppContext } from "../context";
import { goOverMissed, playAgain } from "../go-on";
import { newGame, requestWith } from "../new-game";
import { openSocket, waitForNews } from "../news";
import { charge, codeIn } from "../rate-limit";
import { attachment, linksTo } from "./files";

function sessionCodeIn(c: AppContext): string {
  const code = codeIn(c);
  if (!code) throw refusal("noSuchSession");
  return code;
}

function sessionIn(c: AppContext): RemoteSession {
  return sessionAt(c.env, sessionCodeIn(c));
}

/** The session finds out who the browser is, and remembers it, so a guess asks no other object. */
function ask<Value>(
  c: AppContext,
  call: (session: RemoteSession, browser: string) => Promise<Value>,
): Promise<Value> {
  const isNobody = !c.var.hasCookie && c.req.method === "GET";
  return asBrowser(c, (browser) => call(sessionIn(c), isNobody ? "" : browser));
}

/** Limits guesses at personal codes. The host can read them all anyway. */
async function chargePersonalCode(c: AppContext): Promise<void> {
  const { isHost } = await ask(c, (session, browser) => session.view(browser));
  if (!isHost) await charge(c, "personal codes", sessionCodeIn(c));
}

export const sessions = new Hono<App>()
  .post("/", listBody, json(OptionsSchema), async (c) => {
    const options = c.req.valid("json");
    return c.json(await newGame(c, { options }, requestWith(c, options.id, options.class)), 201);
  })
  .use("/:code/*", admitCode, smallBody)
  .get("/:code", async (c) => c.json(await ask(c, (session, browser) => session.view(browser))))
  .delete("/:code", async (c) => {
    await ask(c, (session, browser) => session.delete(browser));
    return c.json({ deleted: sessionCodeIn(c) });
  })
  .get("/:code/results", async (c) =>
    sendEncoded(c, await ask(c, (session, browser) => session.results(browser))),
  )
  .get("/:code/results/after/:after", async (c) => {
    const after = parse(RoundsRead, c.req.param("after"));
    return sendEncoded(c, await ask(c, (session, browser) => session.resultsAfter(browser, after)));
  })
  .get("/:code/:filename{results\\.(?:txt|csv)}", async (c) => {
    const name = c.req.param("filename");
    const { text } = await ask(c, (session, browser) => session.blockToSave(browser, 0, name));
    return attachment(c, { name, text: preamble(name) + text });
  })
  .get("/:code/report", async (c) =>
    sendEncoded(c, await ask(c, (session, browser) => session.report(browser))),
  )
  .get("/:code/socket", (c) => openSocket(c, sessionIn(c)))
  .get("/:code/news/:stamp", async (c) => c.json(await waitForNews<View>(c, sessionIn(c), newsIn)))
  .post("/:code/revise", json(OnlyIdSchema), async (c) => {
    const sequel = await ask(c, (session, browser) => session.missedWordsGame(browser));
    return c.json(await goOverMissed(c, sessionCodeIn(c), sequel, c.req.valid("json").id), 201);
  })
  .post("/:code/replay", async (c) => {
    const replay = await ask(c, (session, browser) => session.replay(browser));
    const { view, isNew } = await playAgain(c, sessionCodeIn(c), replay);
    return c.json(view, isNew ? 201 : 200);
  })
  .post("/:code/save", json(SaveSchema), async (c) => {
    const { filename, id } = c.req.valid("json");
    // A file knows how many of a game's rounds it holds, so a save needs no id to be repeated safely.
    c.set("isRepeatable", true);
    await charge(c, "saves");
    const { person, browser } = await callerOf(c);
    const folder = folderAt(c.env, person);
    const saved = await folder.save(withExtension(filename), sessionCodeIn(c), browser, id);
    return c.json({ ...linksTo(c, person, saved), added: saved.added } satisfies Saved);
  })
  .post("/:code/:type", json(CommandSchema, typeIn(COMMAND_TYPES)), async (c) => {
    const command = c.req.valid("json");
    if (command.type === "resume") await chargePersonalCode(c);
    return c.json(await ask(c, (session, browser) => session.command(browser, command)));
  });
