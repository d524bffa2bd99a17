import { type Locale, locale } from "#i18n";
import type { Language } from "./alphabets";

export function languageName(language: Language, saidIn: Locale | Language = locale): string {
  return new Intl.DisplayNames(saidIn, { type: "language" }).of(language) ?? language;
}
