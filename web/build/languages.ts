// The page is bundled once, and its scripts are then written out in each language.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { LOCALES, type Locale } from "../../worker/common/i18n.ts";
import { type Catalogue, compile, readCatalogue } from "./catalogue.ts";
import { MESSAGE_NAME, type Message, macros } from "./macros.ts";
import { type Built, oldBrowserScript, writeStaticPage, writeWholePage } from "./pages.ts";

/**
 * The first script may come inside a page, where no other script can import it. So it leaves its
 * exports on `self`, and names the others by their whole paths.
 */
function unlinked(
  { code: linked, isEntry }: Rolldown.OutputChunk,
  first: string,
  styles: string,
): string {
  const code = linked.replaceAll(`"assets/en/${first}"`, '""').replaceAll(`"${styles}"`, '""');
  const shared = isEntry
    ? code
        .replace(
          /export(\{[^}]*\});?\s*$/,
          (_, list: string) => `self.first=${list.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}`,
        )
        .replaceAll("import(`./", "import(`/assets/en/")
    : code.replace(
        new RegExp(`import(?:(\\{[^}]*\\})from)?"\\./${first}";`, "g"),
        (_, list?: string) => (list ? `var${list.replaceAll(" as ", ":")}=self.first;` : ""),
      );
  if (shared.includes(first)) throw new Error("A script still imports the first one");
  return shared.replace("__FIRST_SCRIPT__", `"/assets/en/${first}"`);
}

/** A message that is not translated yet stays in English. The tests fail on it. */
function inLanguage(
  code: string,
  messages: Map<string, Message>,
  catalogue: Catalogue,
  locale: Locale,
): string {
  return code
    .replaceAll("assets/en/", `assets/${locale}/`)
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

export function languages(): Plugin[] {
  const messages = new Map<string, Message>();
  const texts = createHash("sha256");
  for (const locale of LOCALES) texts.update(readFileSync(`web/locales/${locale}.po`));
  const textsHash = texts.digest("hex");

  const writing: Plugin = {
    name: "languages",
    applyToEnvironment: ({ name }) => name === "client",
    // A mended translation must give the scripts new names, since browsers keep them for good.
    augmentChunkHash: () => textsHash,
    async writeBundle({ dir = "" }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find(({ isEntry }) => isEntry);
      if (!entry) throw new Error("The page has no first script");
      const read = (path: string): string => readFileSync(join(dir, path), "utf8");
      const write = (path: string, text: string): void => {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), text);
      };
      const first = basename(entry.fileName);
      const [styles = ""] = entry.viteMetadata?.importedCss ?? [];
      const built: Built = { read, write, first, html: read("index.html"), css: read(styles) };
      await writeStaticPage(built);
      for (const locale of LOCALES) {
        const catalogue = await readCatalogue(locale);
        for (const chunk of chunks) {
          const code = inLanguage(unlinked(chunk, first, styles), messages, catalogue, locale);
          write(`assets/${locale}/${basename(chunk.fileName)}`, code);
        }
        write(`assets/${locale}/old-${first}`, oldBrowserScript(built, catalogue));
        writeWholePage(built, catalogue, locale);
      }
    },
  };
  return [macros(messages), writing];
}
