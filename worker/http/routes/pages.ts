import { Hono } from "hono";
import { DEFAULT_FORMAT } from "../../common/format-defaults";
import { type Failure, Refusal, refusal } from "../../common/refusal";
import type { Opened } from "../../session/session";
import { logError } from "../../storage/faults";
import { sessionAt } from "../../storage/objects";
import { admitCode } from "../code-tries";
import type { App, AppContext } from "../context";
import { browserOrNobody, keepCookie, readCookie } from "../cookie";
import { chargeRequest, gameIn } from "../rate-limit";
import { replaceRelease1Cookie } from "../release-1-cookie";
import { asPrivatePage, localeOf, preloading, renewLanguage, shellFor } from "../shell";
import { STATUS } from "../status";

async function openedBy(c: AppContext): Promise<Opened> {
  await chargeRequest(c);
  await replaceRelease1Cookie(c);
  return admitCode(c, async () => {
    const code = gameIn(c);
    if (!code) throw refusal("noSuchSession");
    return sessionAt(c.env, code).open(browserOrNobody(c));
  });
}

/**
 * A school's site may frame a game's or a class's link, and the page then shows only a way out.
 * Safari 15 does not count a socket as 'self', so its address is spelt out.
 */
function asLinkPage(c: AppContext, page: Response): Response {
  const { host } = new URL(c.req.url);
  const policy = page.headers.get("Content-Security-Policy") ?? "";
  const sockets = `connect-src 'self' ws://${host} wss://${host}`;
  page.headers.set(
    "Content-Security-Policy",
    policy.replace("frame-ancestors 'none'", () => sockets),
  );
  return page;
}

function isEmbedded(c: AppContext): boolean {
  return (c.req.header("Sec-Fetch-Dest") ?? "document") !== "document";
}

async function classPage(c: AppContext): Promise<Response> {
  const shell = await c.env.ASSETS.fetch(c.req.url);
  const page = new Response(shell.body, shell);
  const links = page.headers.get("Link");
  if (isEmbedded(c)) page.headers.delete("Link");
  else if (links) page.headers.set("Link", links.replaceAll("/en/", `/${localeOf(c)}/`));
  return asLinkPage(c, page);
}

async function marksPage(c: AppContext): Promise<Response> {
  const page = asPrivatePage(await shellFor(c, "marks"), 200);
  const marks = `/api/classes/${encodeURIComponent(c.req.param("code") ?? "")}/marks`;
  if (!isEmbedded(c)) page.headers.set("Link", `<${marks}>; rel=preload; as=fetch; crossorigin`);
  return asLinkPage(c, page);
}

/** The static page, with the game's view and what chat apps need for a link preview. */
async function sessionPage(c: AppContext): Promise<Response> {
  let status = 200;
  // With no view the page asks for one, and says why it is refused.
  const opened = await openedBy(c).catch((error: unknown) => {
    if (!(error instanceof Refusal)) logError(error);
    else if (error.failure.key === "tooFast") status = STATUS.too_fast;
    return undefined;
  });
  const { class: inClass, format = DEFAULT_FORMAT } = opened?.view ?? {};
  const shell = await shellFor(c, inClass ? `class-${format}` : format);
  if (status !== 200) c.res.headers.set("Retry-After", "60");
  // Another site's image or frame comes without the cookie, and must not replace it.
  if (isEmbedded(c)) c.set("cookieToSet", undefined);
  const { picture, from } = opened?.preview ?? {};
  const rewriter = preloading({ view: opened?.view });
  const change = (selector: string, element: (found: Element) => unknown): unknown =>
    rewriter.on(selector, { element: (found) => void element(found) });
  const describe = (property: string, content: string): unknown =>
    change(`meta[property="og:${property}"]`, (meta) => meta.setAttribute("content", content));

  if (picture === "balloons") {
    change("title", (title) => title.setInnerContent("Balloons"));
    change("body", (body) => body.setAttribute("data-picture", picture));
    change('meta[property="og:image"]', (meta) => meta.remove());
    describe("title", "Come and guess the word");
  } else {
    describe("image", new URL("/preview.png", c.req.url).href);
  }
  if (from) describe("title", `${from} has set you a word`);
  return asLinkPage(c, asPrivatePage(rewriter.transform(shell), status));
}

/** A person who followed a link gets the failure as a page, where a program gets JSON. */
export async function failurePage(c: AppContext, error: Failure): Promise<Response> {
  const shell = await c.env.ASSETS.fetch(new URL("/", c.req.url));
  return asPrivatePage(preloading({ error }).transform(shell), STATUS[error.code]);
}

export const pages = new Hono<App>()
  .on("GET", ["/s/*", "/c/*"], async (c, next) => {
    await next();
    renewLanguage(c);
  })
  .get("/s/*", readCookie, keepCookie, sessionPage)
  .get("/c/:code/marks", marksPage)
  .get("/c/*", classPage);
