import { Hono } from "hono";
import { STATUS } from "#common/protocol/errors";
import { DEFAULT_FORMAT } from "#common/protocol/format-defaults";
import { type Failure, Refusal, refusal } from "#common/protocol/refusal";
import { TASKS } from "#common/protocol/rules";
import type { Preloaded, View } from "#common/protocol/views";
import type { Opened } from "../../session/session";
import { logError } from "../../storage/faults";
import { sessionAt } from "../../storage/objects";
import { languageOf } from "../../words/built-in-lists";
import { replaceRelease1Cookie } from "../caller";
import { admitCode } from "../code-tries";
import type { App, AppContext } from "../context";
import { browserOrNobody, keepCookie, readCookie } from "../cookie";
import { localeOf, pageFor, renewLanguage } from "../page";
import { chargeRequest, codeIn } from "../rate-limit";

/** The chunk that chooses among the pages that are not a player's. */
const OTHERS = "other-pages";

async function openedBy(c: AppContext): Promise<Opened> {
  await chargeRequest(c);
  await replaceRelease1Cookie(c);
  return admitCode(c, async () => {
    const code = codeIn(c);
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

/** The browser asks the API for what the page will show while it is still fetching the page's code. */
async function classPage(c: AppContext, parts: string[], apiPath: string): Promise<Response> {
  const page = await pageFor(c, { parts });
  const url = `/api/classes/${encodeURIComponent(c.req.param("code") ?? "")}${apiPath}`;
  if (!isEmbedded(c)) page.headers.set("Link", `<${url}>; rel=preload; as=fetch; crossorigin`);
  return asLinkPage(c, page);
}

function partsFor(view: View | undefined): string[] {
  if (!view) return [DEFAULT_FORMAT, "guessing"];
  const { format, isHost, rules } = view;
  const own = [format, TASKS[rules]];
  if (!isHost) return view.class ? [...own, "gate"] : own;
  return [...own, ...own.map((part) => `${part}-host`)];
}

async function sessionPage(c: AppContext): Promise<Response> {
  let status = 200;
  // With no view the page asks for one, and says why it is refused.
  const opened = await openedBy(c).catch((error: unknown) => {
    if (!(error instanceof Refusal)) logError(error);
    else if (error.failure.key === "tooFast") status = STATUS.too_fast;
    return undefined;
  });
  const { view, preview } = opened ?? {};
  const page = await pageFor(c, { parts: partsFor(view), preloaded: { view }, status, preview });
  if (status !== 200) page.headers.set("Retry-After", "60");
  // Another site's image or frame comes without the cookie, and must not replace it.
  if (isEmbedded(c)) c.set("cookieToSet", undefined);
  return asLinkPage(c, page);
}

/** A person who followed a link gets the failure as a page, where a program gets JSON. */
export function failurePage(c: AppContext, error: Failure): Promise<Response> {
  return pageFor(c, { preloaded: { error }, status: STATUS[error.code] });
}

/** A visitor gets a pack in their own language in place of `words.txt`, unless `--words` was given. */
function ownWordsFor(c: AppContext): Preloaded | undefined {
  const [locale, inPlaceOf] = [localeOf(c), languageOf("default", c.env)];
  if (c.env.WORDS_ARE_GIVEN || locale === inPlaceOf) return undefined;
  return { ownWords: { pack: `${locale}-everyday`, inPlaceOf } };
}

export const pages = new Hono<App>()
  .on("GET", ["/s/*", "/c/*"], async (c, next) => {
    await next();
    renewLanguage(c);
  })
  .get("/", (c) => pageFor(c, { parts: ["home"], preloaded: ownWordsFor(c) }))
  .on("GET", ["/daily", "/daily/"], (c) =>
    pageFor(c, {
      parts: ["daily", "solo", "guessing"],
      preview: { isDaily: true, language: c.req.query("in") },
    }),
  )
  .on("GET", ["/challenge", "/challenge/"], (c) => pageFor(c, { parts: ["new-challenge"] }))
  .on("GET", ["/host", "/host/", "/set", "/set/"], (c) =>
    pageFor(c, { parts: [OTHERS, "host"], preloaded: ownWordsFor(c) }),
  )
  .on("GET", ["/spellings", "/spellings/*"], (c) => pageFor(c, { parts: [OTHERS, "at-home"] }))
  .on("GET", ["/classes", "/classes/"], (c) => pageFor(c, { parts: [OTHERS, "teacher"] }))
  .on("GET", ["/results", "/device", "/device/"], (c) =>
    pageFor(c, { parts: [OTHERS, "belongings"] }),
  )
  .on("GET", ["/lists", "/lists/", "/list/*"], (c) => pageFor(c, { parts: [OTHERS, "lists"] }))
  .get("/s/*", readCookie, keepCookie, sessionPage)
  .on("GET", ["/c/:code/marks", "/c/:code/slips"], (c) => classPage(c, [OTHERS, "marks"], "/marks"))
  .on("GET", ["/c/:code/*", "/c/*"], (c) => classPage(c, ["class"], ""));
