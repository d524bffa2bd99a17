// The text in index.html, which has no macros to mark it.

import type { ExtractorType } from "@lingui/conf";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { escapeUTF8 } from "entities";
import type { Catalogue } from "./catalogue.ts";

const TEXT =
  /(?<=<(?:title|noscript|p id="old")>)[^<]+|(?<=(?:description|og:title)" content=")[^"]+/g;

export const shellExtractor: ExtractorType = {
  match: (filename) => filename.endsWith(".html"),
  extract(filename, html, found) {
    for (const [message] of html.matchAll(TEXT))
      found({ id: generateMessageId(message), message, origin: [filename, 1] });
  },
};

export function translated(english: string, catalogue: Catalogue): string {
  return catalogue[generateMessageId(english)]?.translation || english;
}

export function translatedShell(html: string, catalogue: Catalogue): string {
  return html.replace(TEXT, (english) => escapeUTF8(translated(english, catalogue)));
}
