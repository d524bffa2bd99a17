// The built HTML: one static page that picks a language, and two in each language for the Worker to pick from.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import type { Catalogue } from "./catalogue.ts";
import { translated, translatedShell } from "./shell-text.ts";

export interface Built {
  /** The folder of its scripts and styles. */
  release: string;
  html: string;
  css: string;
  headers: string;
}

const SCRIPT = /<script type="module".*?<\/script>/;
const STYLES = /<link rel="stylesheet".*?>/;
const FOR_CRAWLERS = /<meta (name="description"|property="og:).*?>/g;
const FIRST_RULE = "default-src 'self'";
const POLICY = /Content-Security-Policy: .*/;

function allowing(kind: "script" | "style", text: string): string {
  return `; ${kind}-src 'self' 'sha256-${createHash("sha256").update(text).digest("base64")}'`;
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

/**
 * The whole page has its first script and styles inside it, which saves a new browser a round trip.
 * The lean one is for a browser that has been here. `rule` is for `_headers`.
 */
export function pagesIn(
  locale: Locale,
  { release, html, css, headers }: Built,
  catalogue: Catalogue,
  script: string,
): Record<"whole" | "lean" | "rule", string> {
  if (/<\/script|<!--/i.test(script)) throw new Error(`The ${locale} script would end its own tag`);
  const page = tight(translatedShell(html, catalogue))
    .replace('lang="en"', `lang="${locale}"`)
    .replace("<title>", `<link rel="modulepreload" href="/${release}/${locale}/FORMAT.js">$&`);
  const policy = `${POLICY.exec(headers)}`.replace(
    FIRST_RULE,
    `$&${allowing("script", script)}${allowing("style", css)}`,
  );
  return {
    whole: page
      .replace(STYLES, () => `<style>${css}</style>`)
      .replace(SCRIPT, () => `<script type="module">${script}</script>`),
    lean: page.replace(FOR_CRAWLERS, "").replace("/en/first", `/${locale}/first`),
    rule: `\n/pages/${locale}/whole\n  ! Content-Security-Policy\n  ${policy}\n`,
  };
}

/** All that a browser below the floor runs. */
export function oldBrowserScript({ html }: Built, catalogue: Catalogue): string {
  const [, english = ""] = /<p id="old">([^<]+)/.exec(html) ?? [];
  const sentence = JSON.stringify(translated(english, catalogue));
  return `document.getElementById("old").textContent=${sentence}`;
}
