import { LATIN } from "./places";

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
