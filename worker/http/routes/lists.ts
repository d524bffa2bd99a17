import { Hono } from "hono";
import { parse } from "../../common/parse";
import { ListName, SavedListSchema } from "../../common/schemas";
import { unwrap } from "../../storage/outcome";
import { json, listBody, nameIn } from "../body";
import { folderOf } from "../caller";
import type { App } from "../context";
import { charge } from "../rate-limit";

export const lists = new Hono<App>()
  .get("/:name", async (c) => {
    const folder = await folderOf(c);
    return c.json(await unwrap(folder.list(nameIn(c, "name"))));
  })
  .put("/:name", listBody, json(SavedListSchema), async (c) => {
    const name = parse(ListName, c.req.param("name"));
    await charge(c, "saves");
    const folder = await folderOf(c);
    await unwrap(folder.putList(name, c.req.valid("json")));
    return c.json({ name });
  })
  .delete("/:name", async (c) => {
    const name = nameIn(c, "name");
    const folder = await folderOf(c);
    await unwrap(folder.deleteList(name));
    return c.json({ deleted: name });
  });
