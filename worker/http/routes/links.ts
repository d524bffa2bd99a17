import { Hono } from "hono";
import { ClaimSchema, OfferSchema } from "#common/protocol/schemas";
import type { DeviceLinkInfo } from "#common/protocol/views";
import type { PersonId } from "../../game/holder";
import { claimLink, makeLink, openLink } from "../../identity/linking";
import { folderAt } from "../../storage/objects";
import { json, smallBody } from "../body";
import { callerOf } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";

/** A browser with no folder keeps its list of games itself, and hands it over here. */
async function addToRecent(env: Env, person: PersonId, codes: string[]): Promise<void> {
  await folderAt(env, person).noteGames(
    codes.map((code, place) => ({ code, openedAt: codes.length - place })),
  );
}

async function offer(
  c: AppContext,
  kind: "device" | "key",
  sessions: string[],
): Promise<DeviceLinkInfo> {
  await charge(c, "saves");
  const caller = await callerOf(c);
  await addToRecent(c.env, caller.person, sessions);
  const { code, expiresAt } = await makeLink(c.env, caller, kind);
  return { code, url: `${publicOrigin(c)}/device#${code}`, expiresAt: expiresAt ?? undefined };
}

export const links = new Hono<App>()
  .post("/key", smallBody, json(OfferSchema), async (c) =>
    c.json(await offer(c, "key", c.req.valid("json").sessions), 201),
  )
  .post("/device-links", smallBody, json(OfferSchema), async (c) =>
    c.json(await offer(c, "device", c.req.valid("json").sessions), 201),
  )
  .get("/device-links/:code", async (c) => {
    await charge(c, "codes");
    const caller = await callerOf(c);
    const { owner } = await openLink(c.env, c.req.param("code"), caller);
    const folder = folderAt(c.env, owner);
    const { sessions, files, lists, classes, children, days } = await folder.inventory();
    return c.json({
      sessions: sessions.length,
      files: files.length,
      lists: lists.length,
      classes: classes.length,
      children: children.length,
      days,
      linked: owner === caller.person,
    });
  })
  .post("/device-links/:code", smallBody, json(ClaimSchema), async (c) => {
    const { sessions, bring } = c.req.valid("json");
    await charge(c, "codes");
    const owner = await claimLink(c.env, c.req.param("code"), await callerOf(c), bring);
    await addToRecent(c.env, owner, sessions);
    return c.json({ linked: true });
  });
