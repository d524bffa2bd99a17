import { Hono } from "hono";
import { newCode, readCode } from "../../common/codes";
import { withExtension } from "../../common/filenames";
import type { Entry } from "../../common/lists/entry";
import type { Options, Saved } from "../../common/protocol";
import { Refusal } from "../../common/refusal";
import {
  COMMAND_TYPES,
  CommandSchema,
  OptionsSchema,
  parse,
  SaveSchema,
} from "../../common/schemas";
import { folderOf } from "../../folder/open-folder";
import { noSuchSession, type Session } from "../../session/session";
import { unwrap } from "../../storage/outcome";
import { random } from "../../storage/tokens";
import { jsonBody, listBody, smallBody } from "../body";
import type { App, AppContext } from "../context";
import { charge, limitCodeTries } from "../rate-limit";
import { linksTo } from "./files";

function codeIn(c: AppContext): string {
  const code = readCode("session", c.req.param("code") ?? "");
  if (!code) throw noSuchSession();
  return code;
}

function sessionIn(c: AppContext): DurableObjectStub<Session> {
  return c.env.SESSIONS.getByName(codeIn(c));
}

function jsonText(c: AppContext, json: string): Response {
  return c.body(json, 200, { "Content-Type": "application/json" });
}

async function create(c: AppContext, options: Options, entries?: Entry[]): Promise<Response> {
  await charge(c, "new games");
  const { browser } = c.var;
  const folder = await folderOf(c.env, browser);
  for (;;) {
    const code = newCode("session", random);
    const view = await unwrap(
      c.env.SESSIONS.getByName(code).create(code, browser, options, entries),
    );
    if (!view) continue;
    await unwrap(
      folder.rememberSession({ code, format: view.format, title: options.title, at: Date.now() }),
    );
    return c.json(view, 201);
  }
}

export const sessions = new Hono<App>()
  .post("/", listBody, async (c) => create(c, parse(OptionsSchema, await jsonBody(c))))
  .use("/:code/*", limitCodeTries, smallBody)
  .get("/:code", async (c) => c.json(await unwrap(sessionIn(c).view(c.var.browser))))
  .delete("/:code", async (c) => {
    await unwrap(sessionIn(c).delete(c.var.browser));
    return c.json({ deleted: codeIn(c) });
  })
  .get("/:code/results", async (c) =>
    jsonText(c, await unwrap(sessionIn(c).results(c.var.browser))),
  )
  .get("/:code/report", async (c) => jsonText(c, await unwrap(sessionIn(c).report(c.var.browser))))
  .get("/:code/socket", (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
      throw new Refusal("bad_request", "Open this address as a WebSocket.");
    }
    const headers = { Upgrade: "websocket", Browser: c.var.hasCookie ? c.var.browser : "" };
    return sessionIn(c).fetch(c.req.url, { headers });
  })
  .post("/:code/revise", async (c) => {
    const { options, entries } = await unwrap(sessionIn(c).revision(c.var.browser));
    return create(c, options, entries);
  })
  .post("/:code/save", async (c) => {
    const { filename, id } = parse(SaveSchema, await jsonBody(c));
    await charge(c, "saves");
    const folder = await folderOf(c.env, c.var.browser);
    const saved = await unwrap(folder.save(withExtension(filename), codeIn(c), c.var.browser, id));
    return c.json<Saved>({ ...linksTo(c, folder, saved), added: saved.added });
  })
  .post("/:code/:type", async (c) => {
    const type = c.req.param("type");
    if (!COMMAND_TYPES.includes(type)) return c.notFound();
    const command = parse(CommandSchema, { ...(await jsonBody(c)), type });
    if (command.type === "resume") await charge(c, "codes");
    return c.json(await unwrap(sessionIn(c).command(c.var.browser, command)));
  });
