import { Hono } from "hono";
import { refusal } from "#common/protocol/refusal";
import { SCHEMES } from "#common/protocol/schemes";
import { schemeWith } from "../../words/schemes";
import type { App } from "../context";

export const schemes = new Hono<App>()
  .get("/", (c) => c.json({ schemes: SCHEMES }))
  .get("/:id", (c) => {
    const scheme = schemeWith(c.req.param("id"));
    if (!scheme) throw refusal("noSuchScheme");
    return c.json(scheme);
  });
