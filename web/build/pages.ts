// The built HTML: one static page that picks a language, and some in each language for the Worker to pick from.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import type { Catalogue } from "./catalogue.ts";
import { translated, translatedShell } from "./shell-text.ts";

export interface Built {
  /** The name of its folder under `assets/`. */
  release: string;
  html: string;
  headers: string;
}

const SCRIPT = /<script type="module".*?<\/script>/;
const STYLES = /<link rel="stylesheet".*?>/;
const FOR_CRAWLERS = /<meta (name="description"|property="og:).*?>/g;
const FIRST_RULE = "default-src 'self'";
const POLICY = /Content-Security-Policy: .*/;

function allowing(kind: "script" | "style", ...texts: string[]): string {
  const hashes = Array.from(
    new Set(texts),
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );
  return `; ${kind}-src 'self' ${hashes.join(" ")}`;
}

function preloadTag(path: string): string {
  const kind = path.endsWith(".css") ? '"preload" as="style" crossorigin' : '"modulepreload"';
  return `<link rel=${kind} href="/${path}">`;
}

function tight(html: string): string {
  return html.replace(/>\s+/g, ">").replaceAll(" />", ">");
}

export async function staticPage({
  release,
  html,
  headers,
}: Built): Promise<{ page: string; headers: string }> {
  const target = "es2015";
  const define = { RELEASE: `"${release}"`, LOCALES: `"${LOCALES.join("|")}"` };
  const source = readFileSync("web/boot.ts", "utf8");
  const { code } = await transformWithOxc(source, "boot.ts", { target, define });
  const boot = minifySync("boot.js", `(()=>{${code}})()`, { compress: { target } }).code;
  return {
    page: tight(html).replace(SCRIPT, () => `<script>${boot}</script>`),
    headers: headers.replace(FIRST_RULE, `$&${allowing("script", boot)}`),
  };
}

/** What a game needs before the first guess, or the marks to be shown, in one language. */
export interface OwnPage {
  name: string;
  script: string;
  css: string;
  /** The files that it needs beside the shared first script. */
  files: string[];
}

/**
 * A language's pages by path, and their rule for `_headers`. A whole page has its script and styles
 * inside, which saves a round trip. A lean one is for a browser that has this release's first script.
 */
export function pagesIn(
  locale: Locale,
  { release, html, headers }: Built,
  catalogue: Catalogue,
  own: OwnPage[],
): { pages: Map<string, string>; rule: string } {
  const page = tight(translatedShell(html, catalogue)).replace('lang="en"', `lang="${locale}"`);
  const pages = new Map<string, string>();
  for (const { name, script, css, files } of own) {
    if (/<\/script|<!--/i.test(script))
      throw new Error(`The ${locale} script would end its own tag`);
    const whole = page
      .replace(STYLES, () => `<style>${css}</style>`)
      .replace(SCRIPT, () => `<script type="module">${script}</script>`);
    const lean = page
      .replace(FOR_CRAWLERS, "")
      .replace("<title>", `${files.map(preloadTag).join("")}$&`)
      .replaceAll(`/${release}/en/`, `/${release}/${locale}/`);
    pages.set(`pages/${locale}/${name}.html`, whole);
    pages.set(`pages/${release}/${locale}/${name}.html`, lean);
  }
  const policy = `${POLICY.exec(headers)}`.replace(
    FIRST_RULE,
    `$&${allowing("script", ...own.map(({ script }) => script))}${allowing("style", ...own.map(({ css }) => css))}`,
  );
  return { pages, rule: `\n/pages/${locale}/*\n  ! Content-Security-Policy\n  ${policy}\n` };
}

/** All that a browser below the floor runs. */
export function oldBrowserScript({ html }: Built, catalogue: Catalogue): string {
  const [, english = ""] = /<p id="old">([^<]+)/.exec(html) ?? [];
  const sentence = JSON.stringify(translated(english, catalogue));
  return `document.getElementById("old").textContent=${sentence}`;
}
