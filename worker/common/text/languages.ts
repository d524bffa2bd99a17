import { LATIN } from "./text";

/** Each keyboard is fixed, so it says nothing about the word. */
export const KEYBOARDS = {
  en: LATIN,
  es: "abcdefghijklmnñopqrstuvwxyz",
  fr: `${LATIN}æœ`,
  de: `${LATIN}ß`,
  it: LATIN,
  pt: LATIN,
  nl: LATIN,
  da: `${LATIN}æøå`,
  no: `${LATIN}æøå`,
  pl: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
  sv: `${LATIN}åäö`,
  fi: `${LATIN}åäö`,
  cs: "abcčdefghijklmnopqrřsštuvwxyzž",
  hu: "abcdefghijklmnoöpqrstuüvwxyz",
  ro: "aăâbcdefghiîjklmnopqrsștțuvwxyz",
  tr: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
  ru: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  el: "αβγδεζηθικλμνξοπρστυφχψω",
} as const;

export type Language = keyof typeof KEYBOARDS;

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.keys(KEYBOARDS).includes(value);
}

export const LANGUAGES: Language[] = Object.keys(KEYBOARDS).filter(isLanguage);

/** The accented letters that each language writes, beyond its keys. */
export const ACCENTED: Record<Language, string> = {
  en: "",
  es: "áéíóúü",
  fr: "àâçéèêëîïôùûüÿ",
  de: "äöü",
  it: "àèéìòù",
  pt: "áàâãçéêíóôõú",
  nl: "éèëïöü",
  da: "é",
  no: "éòô",
  pl: "",
  sv: "é",
  fi: "šž",
  cs: "áďéěíňóťúůý",
  hu: "áéíóőúű",
  ro: "",
  tr: "âîû",
  ru: "ё",
  uk: "",
  el: "άέήίόύώϊϋΐΰ",
};

/** Whether a small letter is at home in the language. French has a key for æ, but hardly a word with it. */
export function writes(language: Language, letter: string): boolean {
  if (language === "fr" && letter === "æ") return false;
  return `${KEYBOARDS[language]}${ACCENTED[language]}${language === "en" ? "é" : "ς"}`.includes(
    letter,
  );
}

/** Every language, with those that write all of the word's letters first. */
export function likelyFor(word: string): Language[] {
  const letters = word.toLowerCase().match(/\p{L}/gu) ?? [];
  return [
    ...LANGUAGES.filter((language) => letters.every((letter) => writes(language, letter))),
    ...LANGUAGES,
  ];
}
