// The built HTML: one static page that picks a language, and a whole page in each.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import type { Catalogue } from "./catalogue.ts";
import { translated, translatedShell } from "./shell-text.ts";

export interface Built {
  read(path: string): string;
  write(path: string, text: string): void;
  /** The first script's filename. */
  first: string;
  html: string;
  css: string;
}

const SCRIPT = /<script type="module".*?<\/script>/;
const STYLES = /<link rel="stylesheet".*?>/;
const POLICY = /Content-Security-Policy: .*/;

function allowing(kind: "script" | "style", text: string): string {
  return `; ${kind}-src 'self' 'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function tight(html: string): string {
  return html.replace(/>\s+/g, ">").replaceAll(" />", ">");
}

export async function writeStaticPage({ read, write, first, html }: Built): Promise<void> {
  const target = "es2015";
  const define = { FIRST_SCRIPT: `"${first}"`, LOCALES: `"${LOCALES.join(" ")}"` };
  const { code } = await transformWithOxc(readFileSync("web/boot.ts", "utf8"), "boot.ts", {
    target,
    define,
  });
  const boot = minifySync("boot.js", `(()=>{${code}})()`, { compress: { target } }).code;
  write(
    "index.html",
    tight(html).replace(SCRIPT, () => `<script>${boot}</script>`),
  );
  write("_headers", read("_headers").replace(POLICY, `$&${allowing("script", boot)}`));
}

/** With its first script and styles inside it, which saves a new browser a round trip. */
export function writeWholePage(
  { read, write, first, html, css }: Built,
  catalogue: Catalogue,
  locale: Locale,
): void {
  const script = read(`assets/${locale}/${first}`);
  if (/<\/script|<!--/i.test(script)) throw new Error(`The ${locale} script would end its own tag`);
  const page = tight(translatedShell(html, catalogue))
    .replace('lang="en"', `lang="${locale}"`)
    .replace(STYLES, () => `<style>${css}</style>`)
    .replace(SCRIPT, () => `<script type="module">${script}</script>`);
  write(`whole/${locale}.html`, page);
  const [policy] = POLICY.exec(readFileSync("web/public/_headers", "utf8")) ?? [];
  const own = `${policy}${allowing("script", script)}${allowing("style", css)}`;
  write(
    "_headers",
    `${read("_headers")}\n/whole/${locale}\n  ! Content-Security-Policy\n  ${own}\n`,
  );
}

/** All that a browser below the floor runs. */
export function oldBrowserScript({ html }: Built, catalogue: Catalogue): string {
  const [, english = ""] = /<p id="old">([^<]+)/.exec(html) ?? [];
  const sentence = JSON.stringify(translated(english, catalogue));
  return `(function say(){var p=document.getElementById("old");p?p.textContent=${sentence}:setTimeout(say,50)})()`;
}
