import { Hono } from "hono";
import { newCode, readCode } from "../../common/codes";
import { withExtension } from "../../common/filenames";
import type { Entry } from "../../common/lists/entry";
import type { Options, Saved, View } from "../../common/protocol";
import { type Failure, Refusal, refusal } from "../../common/refusal";
import { COMMAND_TYPES, CommandSchema, OptionsSchema, SaveSchema } from "../../common/schemas";
import { folderOf } from "../../folder/open-folder";
import type { Session } from "../../session/session";
import { unwrap } from "../../storage/outcome";
import { random } from "../../storage/tokens";
import { json, listBody, sendEncoded, smallBody } from "../body";
import type { App, AppContext } from "../context";
import { charge, limitCodeTries, noteOpened } from "../rate-limit";
import { linksTo } from "./files";

function codeIn(c: AppContext): string {
  const code = readCode("session", c.req.param("code") ?? "");
  if (!code) throw refusal("noSuchSession");
  return code;
}

function sessionIn(c: AppContext): DurableObjectStub<Session> {
  return c.env.SESSIONS.getByName(codeIn(c));
}

async function create(c: AppContext, options: Options, entries?: Entry[]): Promise<View> {
  await charge(c, "new games");
  const { browser } = c.var;
  const folder = await folderOf(c.env, browser);
  for (;;) {
    const code = newCode("session", random);
    const view = await unwrap(
      c.env.SESSIONS.getByName(code).create(code, browser, options, entries),
    );
    if (!view) continue;
    noteOpened(c, code);
    await unwrap(
      folder.rememberSession({ code, format: view.format, title: options.title, at: Date.now() }),
    );
    return view;
  }
}

async function openSocket(c: AppContext): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw refusal("notWebSocket");
  const headers = { Upgrade: "websocket", Browser: c.var.hasCookie ? c.var.browser : "" };
  const answer = await sessionIn(c).fetch(c.req.url, { headers });
  if (!answer.webSocket) throw new Refusal(await answer.json<Failure>());
  return answer;
}

/** The host can read every personal code, so has none to guess. */
async function chargePersonalCode(c: AppContext): Promise<void> {
  const { isHost } = await unwrap(sessionIn(c).view(c.var.browser));
  if (!isHost) await charge(c, "personal codes", codeIn(c));
}

function commandTypeIn(c: AppContext): { type: string } {
  const type = c.req.param("type") ?? "";
  if (!COMMAND_TYPES.includes(type)) throw refusal("noSuchAddress");
  return { type };
}

export const sessions = new Hono<App>()
  .post("/", listBody, json(OptionsSchema), async (c) =>
    c.json(await create(c, c.req.valid("json")), 201),
  )
  .use("/:code/*", limitCodeTries, smallBody)
  .get("/:code", async (c) => c.json(await unwrap(sessionIn(c).view(c.var.browser))))
  .delete("/:code", async (c) => {
    await unwrap(sessionIn(c).delete(c.var.browser));
    return c.json({ deleted: codeIn(c) });
  })
  .get("/:code/results", async (c) =>
    sendEncoded(c, await unwrap(sessionIn(c).results(c.var.browser))),
  )
  .get("/:code/report", async (c) =>
    sendEncoded(c, await unwrap(sessionIn(c).report(c.var.browser))),
  )
  .get("/:code/socket", openSocket)
  .post("/:code/revise", async (c) => {
    const { options, entries } = await unwrap(sessionIn(c).revision(c.var.browser));
    return c.json(await create(c, options, entries), 201);
  })
  .post("/:code/save", json(SaveSchema), async (c) => {
    const { filename, id } = c.req.valid("json");
    await charge(c, "saves");
    const folder = await folderOf(c.env, c.var.browser);
    const saved = await unwrap(folder.save(withExtension(filename), codeIn(c), c.var.browser, id));
    return c.json({ ...linksTo(c, folder, saved), added: saved.added } satisfies Saved);
  })
  .post("/:code/:type", json(CommandSchema, commandTypeIn), async (c) => {
    const command = c.req.valid("json");
    if (command.type === "resume") await chargePersonalCode(c);
    return c.json(await unwrap(sessionIn(c).command(c.var.browser, command)));
  });
