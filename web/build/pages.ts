// The built HTML: one static page that picks a language, and some in each language for the Worker to pick from.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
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

function allowing(kind: "script" | "style", ...texts: string[]): string {
  const hashes = texts.map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );
  return `; ${kind}-src 'self' ${hashes.join(" ")}`;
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

/** A format's script, as a block that can follow the first one. None if it needs others. */
function asBlock(script: string, folder: string): string {
  if (/\bimport[{"]/.test(script)) return "";
  const body = script
    .replace(/export\{([\w$]+) as format\};?\s*$/, "self.inlineFormat=$1")
    .replaceAll("import(`./", `import(\`${folder}/`);
  if (!body.includes("inlineFormat"))
    throw new Error("A format's script exports more than its format");
  return `;(()=>{${body}})()`;
}

/**
 * A language's pages by name, and their rule for `_headers`. The lean one is for a browser that has
 * been here. Each format has a whole one, with the scripts and styles inside, which saves a new browser
 * a round trip.
 */
export function pagesIn(
  locale: Locale,
  { release, html, css, headers }: Built,
  catalogue: Catalogue,
  read: (path: string) => string,
): { pages: Map<string, string>; rule: string } {
  const folder = `/${release}/${locale}`;
  const page = tight(translatedShell(html, catalogue)).replace('lang="en"', `lang="${locale}"`);
  const preload = `<link rel="modulepreload" href="${folder}/FORMAT.js">`;
  const lean = page
    .replace(FOR_CRAWLERS, "")
    .replace(`/${release}/en`, folder)
    .replace("<title>", `${preload}$&`);
  const pages = new Map([["lean", lean]]);
  const scripts = readdirSync("web/game/formats", { withFileTypes: true })
    .filter((each) => each.isDirectory())
    .map(({ name }) => {
      const script = read(`${folder}/first.js`) + asBlock(read(`${folder}/${name}.js`), folder);
      if (/<\/script|<!--/i.test(script))
        throw new Error(`The ${locale} script would end its own tag`);
      pages.set(
        name,
        page
          .replace(STYLES, () => `<style>${css}</style>`)
          .replace(SCRIPT, () => `<script type="module">${script}</script>`),
      );
      return script;
    });
  const policy = `${POLICY.exec(headers)}`.replace(
    FIRST_RULE,
    `$&${allowing("script", ...scripts)}${allowing("style", css)}`,
  );
  return { pages, rule: `\n/pages/${locale}/*\n  ! Content-Security-Policy\n  ${policy}\n` };
}

/** All that a browser below the floor runs. */
export function oldBrowserScript({ html }: Built, catalogue: Catalogue): string {
  const [, english = ""] = /<p id="old">([^<]+)/.exec(html) ?? [];
  const sentence = JSON.stringify(translated(english, catalogue));
  return `document.getElementById("old").textContent=${sentence}`;
}
