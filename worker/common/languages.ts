import { KEYBOARDS, type Language } from "./alphabets";

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(KEYBOARDS, value);
}

export const LANGUAGES: Language[] = Object.keys(KEYBOARDS).filter(isLanguage);

export function languageName(language: Language): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
}

/** The accented letters that each language writes, beyond its keys. */
export const ACCENTED: Record<Language, string> = {
  en: "",
  es: "áéíóúü",
  fr: "àâçéèêëîïôùûüÿ",
  de: "äöü",
  it: "àèéìòù",
  pt: "áàâãçéêíóôõú",
  nl: "éèëïöü",
  pl: "",
  sv: "é",
  tr: "âîû",
  ru: "ё",
  uk: "",
  el: "άέήίόύώϊϋΐΰ",
};
