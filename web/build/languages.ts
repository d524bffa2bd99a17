// The page is bundled once, and its scripts are then written out in each language.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import { type Catalogue, compile, readCatalogue } from "./catalogue.ts";
import { type Chunk, chunksFor, stylesOf } from "./chunks.ts";
import { PAGE_PARTS, SHARED_PARTS } from "./first-parts.ts";
import { MESSAGE_NAME, type Message, macros } from "./macros.ts";
import { type Built, type OwnPage, oldBrowserScript, pagesIn, staticPage } from "./pages.ts";
import { classPageRule } from "./preload.ts";
import { apart, joined, minified, UNNAMED_RELEASE } from "./scripts.ts";

/** A message that is not translated yet stays in English. The tests fail on it. */
function inLanguage(
  code: string,
  messages: Map<string, Message>,
  catalogue: Catalogue,
  locale: Locale,
): string {
  return code
    .replaceAll(`${UNNAMED_RELEASE}/en/`, `${UNNAMED_RELEASE}/${locale}/`)
    .replaceAll("__LOCALE__", ` "${locale}"`)
    .replace(MESSAGE_NAME, (name) => {
      const message = messages.get(name);
      if (!message) throw new Error(`No message is called ${name}`);
      const text = catalogue[message.id]?.translation || message.english;
      try {
        return compile(text, message, locale);
      } catch (cause) {
        throw new Error(`Mend web/locales/${locale}.po, at "${text}". ${cause}`);
      }
    });
}

function releaseOf(bundle: Rolldown.OutputBundle): string {
  const hash = createHash("sha256");
  for (const file of Object.values(bundle)) hash.update("code" in file ? file.code : file.source);
  for (const folder of ["web/locales", "web/build"])
    for (const file of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, file)));
  return hash.digest("hex").slice(0, 8);
}

async function writeLanguages(
  dir: string,
  bundle: Rolldown.OutputBundle,
  messages: Map<string, Message>,
): Promise<void> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const first = chunks.find(({ isEntry }) => isEntry);
  if (!first) throw new Error("The page has no first script");
  const release = releaseOf(bundle);
  const named = (text: string): string => text.replaceAll(UNNAMED_RELEASE, `assets/${release}`);
  const read = (path: string): string => named(readFileSync(join(dir, path), "utf8"));
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), named(text));
  };
  const together = async (parts: Chunk[]): Promise<{ script: string; css: string }> => ({
    script: await joined(first, parts),
    css: stylesOf([first, ...parts])
      .map(read)
      .join(""),
  });

  const sharedParts = chunksFor(SHARED_PARTS, chunks);
  const shared = await together(sharedParts);
  const ownPages: OwnPage[] = [];
  for (const [name, modules] of Object.entries(PAGE_PARTS)) {
    const parts = chunksFor(modules, chunks);
    // A script on its own fetches all that it imports, even what the shared one has too.
    const more = chunksFor(
      modules.filter((module) => !SHARED_PARTS.includes(module)),
      chunks,
    );
    const styles = stylesOf(more.filter((part) => !sharedParts.includes(part)));
    const files = [...more.map(({ fileName }) => fileName), ...styles].map(named);
    ownPages.push({ name, files, ...(await together(parts)) });
  }
  write(`${stylesOf([first])}`, shared.css);

  const built: Built = { release, html: read("index.html"), headers: read("_headers") };
  const { page, headers } = await staticPage(built);
  write("index.html", page);
  let rules = headers + classPageRule(first, chunks);
  for (const locale of LOCALES) {
    const catalogue = await readCatalogue(locale);
    const finished = (code: string): string =>
      minified(named(inLanguage(code, messages, catalogue, locale)));
    const folder = `${UNNAMED_RELEASE}/${locale}`;
    for (const chunk of chunks)
      write(
        `${folder}/${basename(chunk.fileName)}`,
        finished(chunk === first ? shared.script : apart(chunk, first)),
      );
    write(`${folder}/old.js`, oldBrowserScript(built, catalogue));
    const own = ownPages.map((each) => ({ ...each, script: finished(each.script) }));
    const { pages, rule } = pagesIn(locale, built, catalogue, own);
    for (const [path, html] of pages) write(path, html);
    rules += rule;
  }
  write("_headers", rules);
  renameSync(join(dir, UNNAMED_RELEASE), join(dir, "assets", release));
}

export function languages(): Plugin[] {
  const messages = new Map<string, Message>();
  const writing: Plugin = {
    name: "languages",
    applyToEnvironment: ({ name }) => name === "client",
    writeBundle: ({ dir = "" }, bundle) => writeLanguages(dir, bundle, messages),
  };
  return [macros(messages), writing];
}
