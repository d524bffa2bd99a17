import { Hono } from "hono";
import { parse } from "#common/protocol/fields";
import { GivenListSchema, ListName, NewListName } from "#common/protocol/list-schemas";
import { refusal } from "#common/protocol/refusal";
import { SCHEMES } from "#common/protocol/schemes";
import type { ListSummary } from "#common/protocol/views";
import type { PersonId } from "../../game/holder";
import { folderAt } from "../../storage/objects";
import { schemeWith } from "../../words/schemes";
import { json, listBody, nameIn, smallBody } from "../body";
import { callerOf, folderOf } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";
import { sharedFolder } from "./files";

function shareUrlOf(c: AppContext, owner: PersonId, share: string | null): string | undefined {
  return share ? `${publicOrigin(c)}/list/${owner}/${share}` : undefined;
}

export const lists = new Hono<App>()
  .get("/", async (c) => {
    const { person } = await callerOf(c);
    const kept = await folderAt(c.env, person).lists();
    const lists = kept.map(
      ({ share, ...list }): ListSummary => ({ ...list, shareUrl: shareUrlOf(c, person, share) }),
    );
    return c.json({ lists });
  })
  .get("/:name", async (c) => {
    const { person } = await callerOf(c);
    const { list, version, share } = await folderAt(c.env, person).list(nameIn(c, "name"));
    return c.json({ ...list, version, shareUrl: shareUrlOf(c, person, share) });
  })
  .put("/:name", listBody, json(GivenListSchema), async (c) => {
    const name = parse(ListName, c.req.param("name"));
    await charge(c, "saves");
    const folder = await folderOf(c);
    return c.json({ name, ...(await folder.putList(name, c.req.valid("json"))) });
  })
  .delete("/:name", async (c) => {
    const name = nameIn(c, "name");
    const folder = await folderOf(c);
    await folder.deleteList(name);
    return c.json({ deleted: name });
  })
  .post("/:name/rename", smallBody, json(NewListName), async (c) => {
    const { name } = c.req.valid("json");
    await charge(c, "saves");
    await (await folderOf(c)).renameList(nameIn(c, "name"), name);
    return c.json({ name });
  })
  .post("/:name/share", async (c) => {
    await charge(c, "saves");
    const { person } = await callerOf(c);
    const share = await folderAt(c.env, person).shareList(nameIn(c, "name"), true);
    return c.json({ shareUrl: shareUrlOf(c, person, share) });
  })
  .post("/:name/revoke", async (c) => {
    const name = nameIn(c, "name");
    await (await folderOf(c)).shareList(name, false);
    return c.json({ revoked: name });
  });

export const sharedLists = new Hono<App>().get("/:folder/:share", async (c) => {
  const folder = await sharedFolder(c);
  return c.json(await folder.sharedList(c.req.param("share")));
});

export const schemes = new Hono<App>()
  .get("/", (c) => c.json({ schemes: SCHEMES }))
  .get("/:id", (c) => {
    const scheme = schemeWith(c.req.param("id"));
    if (!scheme) throw refusal("noSuchScheme");
    return c.json(scheme);
  });
