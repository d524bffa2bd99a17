// Kept out of `languages.ts`, which a page does not need before its first guess.

import { type Locale, locale } from "#i18n";
import type { Language } from "./languages";

/** Making one is slow, and a menu of packs asks a hundred times at each key. */
const namers: Record<string, Intl.DisplayNames> = {};

export function languageName(language: Language, saidIn: Locale | Language = locale): string {
  namers[saidIn] ??= new Intl.DisplayNames(saidIn, { type: "language" });
  return namers[saidIn].of(language) ?? language;
}
