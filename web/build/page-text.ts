// The text in page.html, which has no macros to mark it.

import type { ExtractorType } from "@lingui/conf";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { escapeUTF8 } from "entities";
import type { Locale } from "../../worker/common/text/i18n.ts";
import type { Catalogue } from "./catalogue.ts";

const TEXT =
  /(?<=<(?:title|noscript|p id="old")>)[^<]+|(?<=(?:description|og:title)" content=")[^"]+/g;

const inLanguage = (english: string, catalogue: Catalogue): string =>
  catalogue[generateMessageId(english)]?.translation || english;

export const pageExtractor: ExtractorType = {
  match: (filename) => filename.endsWith(".html"),
  extract(filename, html, found) {
    for (const [message] of html.matchAll(TEXT))
      found({ id: generateMessageId(message), message, origin: [filename, 1] });
  },
};

export function translatedPage(html: string, locale: Locale, catalogue: Catalogue): string {
  return html
    .replace('lang="en"', `lang="${locale}"`)
    .replace("en.webmanifest", `${locale}.webmanifest`)
    .replace(TEXT, (english) => escapeUTF8(inLanguage(english, catalogue)));
}

/** What a device needs to put the game on its home screen. */
export function webManifest(locale: Locale, catalogue: Catalogue): string {
  return JSON.stringify({
    name: inLanguage("Hangman", catalogue),
    lang: locale,
    start_url: "/",
    display: "minimal-ui",
    background_color: "#fbf6e9",
    theme_color: "#fbf6e9",
    icons: [{ src: "/icon.svg", sizes: "any", type: "image/svg+xml" }],
  });
}
