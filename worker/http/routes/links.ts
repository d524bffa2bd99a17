import { Hono } from "hono";
import type { DeviceLinkInfo } from "../../common/protocol";
import { ClaimSchema, OfferSchema } from "../../common/schemas";
import { claimLink, type Linker, makeLink, openLink } from "../../folder/linking";
import { type FolderStub, folderAt } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { json, smallBody } from "../body";
import { labelOf, soleCallerOf } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";

async function linkerOf(c: AppContext): Promise<Linker> {
  return { ...(await soleCallerOf(c)), label: labelOf(c) };
}

/** A browser with no folder keeps its list of games itself, and hands it over here. */
async function addToRecent(folder: FolderStub, codes: string[]): Promise<void> {
  await unwrap(
    folder.noteGames(codes.map((code, place) => ({ code, openedAt: codes.length - place }))),
  );
}

async function offer(
  c: AppContext,
  kind: "device" | "key",
  sessions: string[],
): Promise<DeviceLinkInfo> {
  await charge(c, "saves");
  const linker = await linkerOf(c);
  await addToRecent(folderAt(c.env, linker.person), sessions);
  const { code, expiresAt } = await makeLink(c.env, linker, kind);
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
    const linker = await linkerOf(c);
    const { folder } = await openLink(c.env, c.req.param("code"), linker);
    const { sessions, files, lists, classes } = await folder.inventory();
    return c.json({
      sessions: sessions.length,
      files: files.length,
      lists: lists.length,
      classes: classes.length,
      linked: folder.id.toString() === linker.person,
    });
  })
  .post("/device-links/:code", smallBody, json(ClaimSchema), async (c) => {
    const { sessions, bring } = c.req.valid("json");
    await charge(c, "codes");
    await addToRecent(
      await claimLink(c.env, c.req.param("code"), await linkerOf(c), bring),
      sessions,
    );
    return c.json({ linked: true });
  });
