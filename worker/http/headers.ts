import { createMiddleware } from "hono/factory";
import type { App } from "./context";

/** For the worker's own answers. Those of the static assets are in `web/public/_headers`. */
export const privateAnswers = createMiddleware<App>(async (c, next) => {
  c.header("Cache-Control", "private, no-store");
  c.header("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
  c.header("Referrer-Policy", "no-referrer");
  c.header("X-Content-Type-Options", "nosniff");
  c.header("X-Robots-Tag", "noindex");
  await next();
});
