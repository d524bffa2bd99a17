const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** Each keyboard is fixed, so it says nothing about the word. */
export const KEYBOARDS = {
  en: LATIN,
  es: "abcdefghijklmnñopqrstuvwxyz",
  fr: `${LATIN}æœ`,
  de: `${LATIN}ß`,
  it: LATIN,
  pt: LATIN,
  nl: LATIN,
  pl: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
  sv: `${LATIN}åäö`,
  tr: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
  ru: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  el: "αβγδεζηθικλμνξοπρστυφχψω",
} as const;

export type Language = keyof typeof KEYBOARDS;

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(KEYBOARDS, value);
}

export const LANGUAGES: Language[] = /* @__PURE__ */ Object.keys(KEYBOARDS).filter(isLanguage);

export function languageName(language: Language): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
}
