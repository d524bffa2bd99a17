// The page is an ordinary Vite build, made once for each language with that language's messages in place.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { BuildEnvironmentOptions, EnvironmentOptions, Plugin } from "vite";
import { LOCALES, type Locale } from "../../worker/common/text/i18n.ts";
import { type Catalogue, compile, readCatalogue } from "./catalogue.ts";
import { type Marked, MESSAGE_NAME, type Message, markMessages } from "./macros.ts";
import { packsDefinedFor } from "./packs.ts";
import { translatedPage, webManifest } from "./page-text.ts";

const pageOf = (locale: Locale): string => `web/html/${locale}.html`;

/** English is "client", which Cloudflare's plugin builds first: it empties the output folder. */
const environmentOf = (locale: Locale): string => (locale === "en" ? "client" : `client_${locale}`);

function environmentFor(locale: Locale, build: BuildEnvironmentOptions): EnvironmentOptions {
  return {
    consumer: "client",
    define: { __LOCALE__: JSON.stringify(locale), ...packsDefinedFor(locale) },
    build: {
      ...build,
      emptyOutDir: locale === "en",
      copyPublicDir: locale === "en",
      assetsDir: `assets/${locale}`,
      manifest: `manifests/${locale}.json`,
      rolldownOptions: { ...build.rolldownOptions, input: pageOf(locale) },
    },
  };
}

/** The development server has one set of scripts, which holds every language and follows the page's. */
const DEVELOPMENT: EnvironmentOptions = { define: { __LOCALE__: "document.documentElement.lang" } };

export function languages(build: BuildEnvironmentOptions): Plugin {
  const catalogues = new Map<Locale, Catalogue>();
  // Babel is slow, and its work on a file is the same for every language.
  const marked = new Map<string, Promise<Marked>>();

  async function readCatalogues(): Promise<void> {
    mkdirSync("web/html", { recursive: true });
    const page = readFileSync("web/page.html", "utf8");
    for (const locale of LOCALES) {
      const catalogue = await readCatalogue(locale);
      catalogues.set(locale, catalogue);
      writeFileSync(pageOf(locale), translatedPage(page, locale, catalogue));
      writeFileSync(`web/html/${locale}.webmanifest`, webManifest(locale, catalogue));
    }
  }

  /** A message that is not translated yet stays in English. The tests fail on it. */
  function inLanguage(message: Message, locale: Locale): string {
    const text = catalogues.get(locale)?.[message.id]?.translation || message.english;
    try {
      return compile(text, message, locale);
    } catch (cause) {
      throw new Error(`Mend web/locales/${locale}.po, at "${text}". ${cause}`);
    }
  }

  function inEveryLanguage(message: Message): string {
    const each = LOCALES.map((locale) => `${locale}: ${inLanguage(message, locale)}`);
    return `({${each}})[document.documentElement.lang]`;
  }

  return {
    name: "languages",
    enforce: "pre",
    sharedDuringBuild: true,
    async config(_, { command }) {
      if (catalogues.size === 0) await readCatalogues();
      if (command === "serve") return { environments: { client: DEVELOPMENT } };
      const each = LOCALES.map((locale) => [environmentOf(locale), environmentFor(locale, build)]);
      return { environments: Object.fromEntries(each), builder: { sharedConfigBuild: true } };
    },
    buildApp: {
      order: "post",
      async handler(builder) {
        for (const environment of Object.values(builder.environments))
          if (!environment.isBuilt) await builder.build(environment);
      },
    },
    async handleHotUpdate({ file, server }) {
      if (!/\.po$|web\/page\.html$/.test(file)) return;
      await readCatalogues();
      server.environments.client.moduleGraph.invalidateAll();
      server.hot.send({ type: "full-reload" });
    },
    transform: {
      filter: { code: /from "#(i18n|trans)"/ },
      async handler(source, filename) {
        const { name, mode, config } = this.environment;
        if (config.consumer !== "client") return undefined;
        const marking = marked.get(source) ?? markMessages(source, filename);
        marked.set(source, marking);
        const { code, messages } = await marking;
        const locale = LOCALES.find((each) => environmentOf(each) === name) ?? "en";
        return code.replace(MESSAGE_NAME, (placeholder) => {
          const message = messages.get(placeholder);
          if (!message) throw new Error(`No message is called ${placeholder}`);
          return mode === "dev" ? inEveryLanguage(message) : inLanguage(message, locale);
        });
      },
    },
  };
}
