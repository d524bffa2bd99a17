// The static page, as the Worker passes it on.

import { accepts } from "hono/accepts";
import { getCookie, setCookie } from "hono/cookie";
import { LOCALES, type Locale } from "../common/i18n";
import { DAY_MS, FOLDER_DAYS } from "../common/limits";
import type { Preloaded } from "../common/protocol";
import type { AppContext } from "./context";

const LANGUAGE_COOKIE = "language";

function chosenLocale(c: AppContext): Locale | undefined {
  return LOCALES.find((locale) => locale === getCookie(c, LANGUAGE_COOKIE));
}

/** The one that `web/boot.ts` would pick. */
export function localeOf(c: AppContext): string {
  return (
    chosenLocale(c) ??
    accepts(c, {
      header: "Accept-Language",
      supports: [...LOCALES],
      default: "en",
      match: (wanted, { supports, default: usual }) =>
        wanted
          .toSorted((a, b) => b.q - a.q)
          .map(({ type }) => type.toLowerCase().split("-")[0] ?? "")
          .find((code) => supports.includes(code)) ?? usual,
    })
  );
}

/** Safari keeps a cookie for only a week, unless it came from the server. */
export function renewLanguage(c: AppContext): void {
  const chosen = chosenLocale(c);
  const maxAge = (FOLDER_DAYS * DAY_MS) / 1000;
  if (chosen) setCookie(c, LANGUAGE_COOKIE, chosen, { path: "/", sameSite: "Lax", maxAge });
}

/** This page has its scripts and styles inside, unless this browser has this release's files already. */
export async function shellFor(c: AppContext, name: string): Promise<Response> {
  const locale = localeOf(c);
  const cached = getCookie(c, `cached-${locale}`)?.match(/^\w+$/);
  const asset = (path: string): Promise<Response> => c.env.ASSETS.fetch(new URL(path, c.req.url));
  const lean = cached && (await asset(`/pages/${cached}/${locale}/${name}`));
  return lean?.ok ? lean : asset(`/pages/${locale}/${name}`);
}

/** Puts in the page what it would otherwise ask for first. */
export function preloading(preloaded: Preloaded): HTMLRewriter {
  const json = JSON.stringify(preloaded).replaceAll("<", "\\u003c");
  const script = `<script id="preloaded" type="application/json">${json}</script>`;
  return new HTMLRewriter().on("title", {
    element: (title) => void title.after(script, { html: true }),
  });
}

/** It is for this browser, and for now: Back must never find it in a cache. */
export function asPrivatePage({ body, headers }: Response, status: number): Response {
  const page = new Response(body, { status, headers });
  page.headers.set("X-Robots-Tag", "noindex");
  page.headers.set("Cache-Control", "private, no-store");
  page.headers.delete("ETag");
  return page;
}
