import { Hono } from "hono";
import { Refusal, statusOf } from "./common/refusal";
import type { App, AppContext } from "./http/context";
import { privateAnswers } from "./http/headers";
import { identify, keepCookie } from "./http/identity";
import { sameOrigin } from "./http/origin";
import { limitRequests } from "./http/rate-limit";
import { browser } from "./http/routes/browser";
import { downloads } from "./http/routes/downloads";
import { files } from "./http/routes/files";
import { lists } from "./http/routes/lists";
import { failurePage, sessionPage } from "./http/routes/pages";
import { sessions } from "./http/routes/sessions";
import { failureOf } from "./storage/outcome";

export { DeviceLink } from "./folder/device-link";
export { Folder } from "./folder/folder";
export { Session } from "./session/session";

function fail(error: unknown, c: AppContext): Response | Promise<Response> {
  const failure = failureOf(error);
  const followedLink =
    !c.req.path.startsWith("/api/") && c.req.header("Accept")?.includes("text/html");
  return followedLink ? failurePage(c, failure) : c.json({ error: failure }, statusOf(failure));
}

export default new Hono<App>()
  .get("/s/*", sessionPage)
  .use(privateAnswers, sameOrigin, identify)
  .use("/api/*", keepCookie)
  .use(limitRequests)
  .route("/api/sessions", sessions)
  .route("/api/results", files)
  .route("/api/lists", lists)
  .route("/api", browser)
  .route("/", downloads)
  .notFound((c) => fail(new Refusal("not_found", "There is nothing at this address. Check it."), c))
  .onError(fail);
