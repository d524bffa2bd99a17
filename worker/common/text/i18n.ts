// Text for readers is marked with `t` and `plural`, which are Lingui's macros. The page's build puts
// each language's own text in their place (see `web/build/`). Anywhere else they give the English.

export const LOCALES = [
  "en",
  "es",
  "fr",
  "de",
  "it",
  "pt",
  "nl",
  "pl",
  "sv",
  "tr",
  "ru",
  "uk",
  "el",
] as const;

export type Locale = (typeof LOCALES)[number];

declare const __LOCALE__: Locale | undefined;

/** The page's language, which may differ from that of the words. */
export const locale: Locale = typeof __LOCALE__ === "undefined" ? "en" : __LOCALE__;

interface Described {
  message: string;
  /** Sets it apart from the same English with another meaning. */
  context?: string;
  /** For its translator. */
  comment?: string;
}

export function t(text: TemplateStringsArray | Described, ...values: unknown[]): string {
  return "message" in text ? text.message : String.raw({ raw: text }, ...values);
}

export function plural(count: number, forms: { one: string; other: string }): string {
  return forms[count === 1 ? "one" : "other"].replace("#", count.toLocaleString(locale));
}
