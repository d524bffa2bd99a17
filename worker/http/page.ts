// The one HTML page that the build makes for each language, as the Worker passes it on.

import { getCookie, setCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import type { Picture, Preloaded } from "#common/protocol/views";
import { LOCALES, type Locale } from "#i18n";
import type { AppContext } from "./context";
import { COOKIE_SECONDS } from "./cookie";

const LANGUAGE_COOKIE = "language";

/** An entry of Vite's manifest. `imports` are keys of other entries. */
interface Chunk {
  name: string;
  file: string;
  isEntry?: boolean;
  imports?: string[];
  css?: string[];
}

interface PageOptions {
  /** The names of the chunks that the first screen will load, which are then fetched beside the main one. */
  parts?: string[];
  /** What the page would otherwise have to ask for before it could show anything. */
  preloaded?: Preloaded;
  status?: number;
  preview?: Preview;
}

/** What a chat app is to show of a link. It never has the word. */
interface Preview {
  isDaily?: boolean;
  picture?: Picture;
  /** Who has set a word. */
  from?: string;
  /** For a chat app that asks for no language of its own. */
  language?: string;
}

function isLocale(code: string | undefined): code is Locale {
  return LOCALES.some((locale) => locale === code);
}

/** The language that was chosen on this browser, or else the first that it asks for and we have, or else `usual`. */
export function localeOf(c: AppContext, usual?: string): Locale {
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  const asked = accepted.map(({ type }) => type.toLowerCase().split("-")[0]);
  return [getCookie(c, LANGUAGE_COOKIE), ...asked, usual].find(isLocale) ?? "en";
}

/** Safari keeps a cookie for only a week, unless it came from the server. */
export function renewLanguage(c: AppContext): void {
  const chosen = getCookie(c, LANGUAGE_COOKIE);
  if (isLocale(chosen))
    setCookie(c, LANGUAGE_COOKIE, chosen, { path: "/", sameSite: "Lax", maxAge: COOKIE_SECONDS });
}

function asset(c: AppContext, path: string): Promise<Response> {
  return c.env.ASSETS.fetch(new URL(path, c.req.url));
}

/** Tags for the parts and all that they import, less what the page names already. */
async function preloadsFor(c: AppContext, locale: Locale, parts: string[]): Promise<string> {
  const answer = await asset(c, `/manifests/${locale}.json`);
  // The development server has none.
  const manifest: Record<string, Chunk> = answer.ok ? await answer.json() : {};
  const withImports = (isWanted: (chunk: Chunk) => boolean): Set<Chunk> => {
    const chunks = new Set(Object.values(manifest).filter(isWanted));
    for (const { imports = [] } of chunks)
      for (const chunk of imports.flatMap((key) => manifest[key] ?? [])) chunks.add(chunk);
    return chunks;
  };
  const named = withImports(({ isEntry }) => isEntry === true);
  return [...withImports(({ name }) => parts.includes(name))]
    .filter((chunk) => !named.has(chunk))
    .flatMap(({ file, css = [] }) => [
      `<link rel="modulepreload" crossorigin href="/${file}">`,
      ...css.map((sheet) => `<link rel="stylesheet" crossorigin href="/${sheet}">`),
    ])
    .join("");
}

function scriptOf(preloaded: Preloaded): string {
  const json = JSON.stringify(preloaded).replaceAll("<", "\\u003c");
  return `<script id="preloaded" type="application/json">${json}</script>`;
}

/** The HTML has a title for each kind of link, in its own language. One is kept. */
function previewing(c: AppContext, { isDaily, picture, from }: Preview): HTMLRewriter {
  const rewriter = new HTMLRewriter();
  const change = (selector: string, element: (found: Element) => unknown): unknown =>
    rewriter.on(selector, { element: (found) => void element(found) });
  const hasBalloons = picture === "balloons";
  const kind = isDaily ? "daily" : from ? "set-word" : hasBalloons ? "balloons" : "hangman";
  change("meta[data-for]", (meta) => {
    const title = meta.getAttribute("content")?.replace("{from}", () => from ?? "");
    if (meta.getAttribute("data-for") !== kind) meta.remove();
    else meta.setAttribute("content", title ?? "").removeAttribute("data-for");
  });
  change('meta[property="og:image"]', (meta) =>
    hasBalloons
      ? meta.remove()
      : meta.setAttribute("content", new URL("/preview.png", c.req.url).href),
  );
  if (hasBalloons) {
    change("title", (title) => title.setInnerContent("Balloons"));
    change("body", (body) => body.setAttribute("data-picture", picture));
  }
  return rewriter;
}

/** It may hold this browser's view of a game, so Back must never find it in a cache. */
export async function pageFor(
  c: AppContext,
  { parts = [], preloaded, status = 200, preview = {} }: PageOptions,
): Promise<Response> {
  // A browser sends this header when it opens a page. A chat app that fetches a preview does not.
  const isBrowser = c.req.header("Upgrade-Insecure-Requests") !== undefined;
  const locale = localeOf(c, isBrowser ? undefined : preview.language);
  const [html, preloads] = await Promise.all([
    asset(c, `/html/${locale}`),
    preloadsFor(c, locale, parts),
  ]);
  const added = preloads + (preloaded ? scriptOf(preloaded) : "");
  const { body, headers } = previewing(c, preview)
    .on("head", { element: (head) => void head.append(added, { html: true }) })
    .transform(html);
  const page = new Response(body, { status, headers });
  page.headers.set("Cache-Control", "private, no-store");
  page.headers.delete("ETag");
  if (["/", "/daily", "/challenge", "/host", "/classes"].includes(c.req.path))
    page.headers.delete("X-Robots-Tag");
  return page;
}
