import { KEYBOARDS, type Language } from "./alphabets";

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(KEYBOARDS, value);
}

export const LANGUAGES: Language[] = Object.keys(KEYBOARDS).filter(isLanguage);

export function languageName(language: Language): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
}
