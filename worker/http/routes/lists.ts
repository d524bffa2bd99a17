import { Hono } from "hono";
import { GivenListSchema, ListName } from "../../common/list-schemas";
import { parse } from "../../common/parse";
import { openFolder } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { json, listBody, nameIn } from "../body";
import { folderOf } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";
import { folderIdIn } from "./downloads";

function shareUrlOf(
  c: AppContext,
  folder: { id: DurableObjectId },
  share: string | null,
): string | undefined {
  return share ? `${publicOrigin(c)}/list/${folder.id}/${share}` : undefined;
}

export const lists = new Hono<App>()
  .get("/:name", async (c) => {
    const folder = await folderOf(c);
    const { list, version, share } = await unwrap(folder.list(nameIn(c, "name")));
    return c.json({ ...list, version, shareUrl: shareUrlOf(c, folder, share) });
  })
  .put("/:name", listBody, json(GivenListSchema), async (c) => {
    const name = parse(ListName, c.req.param("name"));
    await charge(c, "saves");
    const folder = await folderOf(c);
    return c.json({ name, version: await unwrap(folder.putList(name, c.req.valid("json"))) });
  })
  .delete("/:name", async (c) => {
    const name = nameIn(c, "name");
    const folder = await folderOf(c);
    await unwrap(folder.deleteList(name));
    return c.json({ deleted: name });
  })
  .post("/:name/share", async (c) => {
    await charge(c, "saves");
    const folder = await folderOf(c);
    const share = await unwrap(folder.shareList(nameIn(c, "name"), true));
    return c.json({ shareUrl: shareUrlOf(c, folder, share) });
  })
  .post("/:name/revoke", async (c) => {
    const name = nameIn(c, "name");
    await unwrap((await folderOf(c)).shareList(name, false));
    return c.json({ revoked: name });
  });

export const sharedLists = new Hono<App>().get("/:folder/:share", async (c) => {
  const folder = await openFolder(c.env, folderIdIn(c));
  return c.json(await unwrap(folder.sharedList(c.req.param("share"))));
});
