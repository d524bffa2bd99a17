import { Hono } from "hono";
import { newCode, readCode } from "../../common/codes";
import { DEVICE_LINK_MINUTES } from "../../common/limits";
import type { DeviceLinkInfo } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { ClaimSchema } from "../../common/schemas";
import { folderOf } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { hash, random } from "../../storage/tokens";
import { json, smallBody } from "../body";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";
import { belongingsOf } from "./files";

/** A one-time pad that only the link's code gives, so storage never holds a secret. It also unseals. */
async function seal(secret: string, code: string): Promise<string> {
  const pad = await hash(`pad ${code}`);
  return (BigInt(`0x${secret}`) ^ BigInt(`0x${pad}`)).toString(16).padStart(pad.length, "0");
}

/** The offering browser's secret. With `claim`, no other browser can use the link afterwards. */
async function openLink(c: AppContext, claim: boolean): Promise<string> {
  await charge(c, "codes");
  const code = readCode("device", c.req.param("code") ?? "");
  const sealed =
    code && (await c.env.DEVICE_LINKS.getByName(await hash(code)).open(c.var.browser, claim));
  if (!sealed) throw refusal("deadDeviceLink");
  const secret = await seal(sealed, code);
  if (secret === c.var.secret) throw refusal("ownDeviceLink");
  return secret;
}

/** A browser that shares its secret cannot take another, or its partners would be left behind. */
async function assertFreeToMove(c: AppContext, other: string): Promise<void> {
  const [ours, theirs] = await Promise.all([
    folderOf(c.env, c.var.browser),
    folderOf(c.env, other),
  ]);
  if (ours.id.equals(theirs.id) || (await ours.inventory()).browsers === 1) return;
  throw refusal("alreadyLinked");
}

/** Brings along all that this browser has, before it takes the other's secret. */
async function moveInWith(c: AppContext, other: string, joined: string[]): Promise<void> {
  const { browser } = c.var;
  const [ours, theirs] = await Promise.all([folderOf(c.env, browser), folderOf(c.env, other)]);
  const hosted = (await ours.inventory()).sessions.map(({ code }) => code);
  if (!ours.id.equals(theirs.id)) await unwrap(ours.moveTo(theirs.id.toString()));
  const codes = new Set([...hosted, ...joined].flatMap((code) => readCode("session", code) ?? []));
  await Promise.all(
    [...codes].map((code) => unwrap(c.env.SESSIONS.getByName(code).shareSeat(browser, other))),
  );
  await unwrap(theirs.welcome(browser));
}

export const browser = new Hono<App>()
  .get("/origin", (c) => c.json({ origin: publicOrigin(c) }))
  .get("/browser", async (c) => c.json(await belongingsOf(c, c.var.browser)))
  .delete("/browser", async (c) => {
    await (await folderOf(c.env, c.var.browser)).dismiss();
    c.set("secret", null);
    return c.json({ forgotten: true });
  })
  .post("/device-links", async (c) => {
    await charge(c, "saves");
    const code = newCode("device", random);
    const expiresAt = Date.now() + DEVICE_LINK_MINUTES * 60_000;
    const link = c.env.DEVICE_LINKS.getByName(await hash(code));
    await link.offer(await seal(c.var.secret ?? "", code), expiresAt);
    return c.json(
      { code, url: `${publicOrigin(c)}/device#${code}`, expiresAt } satisfies DeviceLinkInfo,
      201,
    );
  })
  .get("/device-links/:code", async (c) => {
    const { sessions, files, lists } = await belongingsOf(c, await hash(await openLink(c, false)));
    return c.json({ sessions: sessions.length, files: files.length, lists: lists.length });
  })
  .post("/device-links/:code", smallBody, json(ClaimSchema), async (c) => {
    const { sessions } = c.req.valid("json");
    // Looked at first, so that a refusal does not use the link up.
    await assertFreeToMove(c, await hash(await openLink(c, false)));
    const secret = await openLink(c, true);
    await moveInWith(c, await hash(secret), sessions);
    c.set("secret", secret);
    return c.json({ linked: true });
  });
