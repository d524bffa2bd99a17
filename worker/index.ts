import { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { STATUS } from "#common/protocol/errors";
import { refusal } from "#common/protocol/refusal";
import { replaceRelease1Cookie } from "./http/caller";
import type { App, AppContext } from "./http/context";
import { expectCookie, keepCookie, readCookie } from "./http/cookie";
import { privateAnswers, sameOrigin } from "./http/origin";
import { chargeRequest } from "./http/rate-limit";
import { nextTry, noteStart } from "./http/retry";
import { api } from "./http/routes/api";
import { downloads } from "./http/routes/files";
import { failurePage, pages } from "./http/routes/pages";
import { failureOf } from "./storage/faults";

export { Class } from "./class/class";
export { Folder } from "./folder/folder";
export { Browser } from "./identity/browser";
export { DeviceLink } from "./identity/device-link";
export { Session } from "./session/session";

async function fail(error: unknown, c: AppContext): Promise<Response> {
  const failure = failureOf(error);
  const again = failure.key === "interrupted" && (await nextTry(c));
  if (again) {
    c.set("cookieToSet", undefined);
    return app.fetch(again, c.env, c.executionCtx);
  }
  if (failure.key === "tooFast") c.header("Retry-After", "60");
  const followedLink =
    !c.req.path.startsWith("/api/") && c.req.header("Accept")?.includes("text/html");
  return followedLink ? failurePage(c, failure) : c.json({ error: failure }, STATUS[failure.code]);
}

// Hono's usual router is built during the first request, and this one at start-up.
const app: Hono<App> = new Hono<App>({ router: new TrieRouter() })
  .use(noteStart)
  .route("/", pages)
  .use(privateAnswers, sameOrigin, readCookie)
  .use("/api/*", keepCookie, expectCookie)
  .use((c, next) => chargeRequest(c).then(next))
  .use("/api/*", (c, next) => replaceRelease1Cookie(c).then(next))
  .route("/api", api)
  // Where a client's URL parser sends a list that is named "." or "..".
  .on("PUT", ["/api/lists/", "/api/"], (c) => fail(refusal("dotsForName"), c))
  .route("/", downloads)
  .notFound((c) => fail(refusal("noSuchAddress"), c))
  .onError(fail);

export default app;
