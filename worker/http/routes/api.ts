import { Hono } from "hono";
import type { BlankEnv, ExtractSchema } from "hono/types";
import type { App } from "../context";
import { browser } from "./browser";
import { children, classes } from "./classes";
import { files } from "./files";
import { links } from "./links";
import { lists, schemes, sharedLists } from "./lists";
import { sessions } from "./sessions";
import { daily, quick } from "./solo";

export const api = new Hono<App>()
  .route("/sessions", sessions)
  .route("/classes", classes)
  .route("/children", children)
  .route("/daily", daily)
  .route("/quick", quick)
  .route("/schemes", schemes)
  .route("/results", files)
  .route("/lists", lists)
  .route("/shared-lists", sharedLists)
  .route("/", links)
  .route("/", browser);

/** Each path's methods, with what they take and give. The page's calls are typed by it. */
export type Api = Hono<BlankEnv, ExtractSchema<typeof api>>;
