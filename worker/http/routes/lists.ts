import { Hono } from "hono";
import { ListName, parse, SavedListSchema } from "../../common/schemas";
import { tidy } from "../../common/text";
import { folderOf } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { jsonBody, listBody } from "../body";
import type { App } from "../context";
import { charge } from "../rate-limit";

export const lists = new Hono<App>()
  .get("/:name", async (c) => {
    const folder = await folderOf(c.env, c.var.browser);
    return c.json(await unwrap(folder.list(tidy(c.req.param("name")))));
  })
  .put("/:name", listBody, async (c) => {
    const name = parse(ListName, c.req.param("name"));
    const list = parse(SavedListSchema, await jsonBody(c));
    await charge(c, "saves");
    const folder = await folderOf(c.env, c.var.browser);
    await unwrap(folder.putList(name, list));
    return c.json({ name });
  })
  .delete("/:name", async (c) => {
    const name = tidy(c.req.param("name"));
    const folder = await folderOf(c.env, c.var.browser);
    await unwrap(folder.deleteList(name));
    return c.json({ deleted: name });
  });
