import { readCode } from "../../common/codes";
import type { Failure } from "../../common/refusal";
import type { previewOf } from "../../game/view";
import { unwrap } from "../../storage/outcome";
import type { AppContext } from "../context";
import { charge } from "../rate-limit";
import { STATUS } from "../status";

function appShell(c: AppContext): Promise<Response> {
  return c.env.ASSETS.fetch(new URL("/", c.req.url));
}

/** Nothing if the code is wrong or tried too often: the page itself then says so. */
async function previewIn(c: AppContext): Promise<ReturnType<typeof previewOf> | undefined> {
  const code = readCode("session", c.req.path.split("/")[2] ?? "");
  if (!code) return undefined;
  const asked = charge(c, "codes", "pages").then(() =>
    unwrap(c.env.SESSIONS.getByName(code).preview()),
  );
  return asked.catch(() => undefined);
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

export async function classPage(c: AppContext): Promise<Response> {
  const shell = await c.env.ASSETS.fetch(c.req.url);
  return asLinkPage(c, new Response(shell.body, shell));
}

/** The static page, with what chat apps need for a link preview. */
export async function sessionPage(c: AppContext): Promise<Response> {
  const [shell, preview] = await Promise.all([appShell(c), previewIn(c)]);
  const { picture, from } = preview ?? {};
  const rewriter = new HTMLRewriter();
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
  const page = rewriter.transform(shell);
  page.headers.set("X-Robots-Tag", "noindex");
  page.headers.set("Cache-Control", "private, no-cache");
  page.headers.delete("ETag");
  return asLinkPage(c, page);
}

/** A person who followed a link to a file gets the failure as a page, where a program gets JSON. */
export async function failurePage(c: AppContext, failure: Failure): Promise<Response> {
  const shell = new HTMLRewriter()
    .on("body", { element: (body) => void body.setAttribute("data-failure", failure.message) })
    .transform(await appShell(c));
  const page = new Response(shell.body, { status: STATUS[failure.code], headers: shell.headers });
  page.headers.set("X-Robots-Tag", "noindex");
  page.headers.set("Cache-Control", "private, no-store");
  return page;
}
