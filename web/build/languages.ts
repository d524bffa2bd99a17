// The page is bundled once, and its scripts are then written out in each language.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import { type Catalogue, compile, readCatalogue } from "./catalogue.ts";
import { MESSAGE_NAME, type Message, macros } from "./macros.ts";
import { type Built, oldBrowserScript, pagesIn, staticPage } from "./pages.ts";
import { preloadRules } from "./preload.ts";

/** Where the bundler writes. The folder is then named for all that is in it, so browsers can keep it for good. */
export const UNNAMED_RELEASE = "assets/unnamed";

/**
 * The first script may come inside a page, where no other script can import it. So it leaves its
 * exports on `self`, and names the others by their whole paths.
 */
function unlinked({ code, isEntry }: Rolldown.OutputChunk, entry: Rolldown.OutputChunk): string {
  if (isEntry) {
    const asObject = (list: string): string => list.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
    return code
      .replace(/export(\{[^}]*\});?\s*$/, (_, list: string) => `self.first=${asObject(list)}`)
      .replaceAll("import(`./", `import(\`/${UNNAMED_RELEASE}/en/`)
      .replace("__FIRST_SCRIPT__", `"/${entry.fileName}"`);
  }
  const [styles] = entry.viteMetadata?.importedCss ?? [];
  const apart = code
    .replace(`"${entry.fileName}"`, '""')
    .replace(`"${styles}"`, '""')
    .replace(/import(?:(\{[^}]*\})from)?"\.\/first\.js";/g, (_, list?: string) =>
      list ? `var${list.replaceAll(" as ", ":")}=self.first;` : "",
    );
  if (apart.includes("first.js")) throw new Error("A script still imports the first one");
  return apart;
}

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
  return `assets/${hash.digest("hex").slice(0, 8)}`;
}

async function writeLanguages(
  dir: string,
  bundle: Rolldown.OutputBundle,
  messages: Map<string, Message>,
): Promise<void> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const entry = chunks.find(({ isEntry }) => isEntry);
  const [styles] = entry?.viteMetadata?.importedCss ?? [];
  if (!entry || !styles) throw new Error("The page has no first script");
  const release = releaseOf(bundle);
  const named = (text: string): string => text.replaceAll(UNNAMED_RELEASE, release);
  const read = (path: string): string => named(readFileSync(join(dir, path), "utf8"));
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), named(text));
  };
  const built: Built = {
    release,
    html: read("index.html"),
    css: read(styles),
    headers: read("_headers"),
  };
  renameSync(join(dir, UNNAMED_RELEASE), join(dir, release));

  const { page, headers } = await staticPage(built);
  write("index.html", page);
  let rules = headers + preloadRules(chunks);
  for (const locale of LOCALES) {
    const catalogue = await readCatalogue(locale);
    const folder = `${release}/${locale}`;
    for (const chunk of chunks)
      write(
        `${folder}/${basename(chunk.fileName)}`,
        inLanguage(unlinked(chunk, entry), messages, catalogue, locale),
      );
    write(`${folder}/old.js`, oldBrowserScript(built, catalogue));
    const { pages, rule } = pagesIn(locale, built, catalogue, read);
    for (const [name, html] of pages) write(`pages/${locale}/${name}.html`, html);
    rules += rule;
  }
  write("_headers", rules);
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
