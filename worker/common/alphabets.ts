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
