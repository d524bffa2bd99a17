// How a written word is compared with the right one.

import type { Language } from "./languages";
import { type Cell, cellOf, spell, uncovers } from "./letters";
import { places } from "./text";

export interface Spelling {
  word: string;
  language: Language;
  /** The accented letters that have keys of their own. With none given, no accent matters. */
  accentKeys?: string;
  capitalsCount?: boolean;
}

/** A letter, digit, apostrophe, hyphen or space that has to be written. `place` is where it shows in its text. */
interface Sign {
  place: number;
  /** The cell of the sign in lower case. */
  cell: Cell;
  isCapital: boolean;
  /** It is half of an œ or an æ. */
  isJoined: boolean;
}

const APOSTROPHE = /['‘’ʼ`´′]/;
const DASH = /[\p{Pd}−]/u;
/** Where a list has "oe" for œ, as in soeur, oeil and oesophage. In moelle they are two letters. */
const UNJOINED_OE = /^oe|oe(?=[ui])/gi;

export const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text);
export const hasDigit = (text: string): boolean => /\p{N}/u.test(text);
const isAllCapitals = (text: string): boolean => !/\p{Ll}/u.test(text);

/** The two letters that will do for a ligature. In Danish and Norwegian æ is a letter of its own. */
export function unjoined(letter: string, language: Language): string {
  if (letter === "æ" && language !== "da" && language !== "no") return "ae";
  return letter === "œ" ? "oe" : letter;
}

/** The one way to write whatever may be written in several. Empty for other punctuation. */
function plainForm({ shown, isLetter, lowercase }: Cell, language: Language): string {
  // Romanian writes ș and ț with a comma, and Turkish ş with a cedilla. Keyboards mix them up.
  if (isLetter && language === "ro") return lowercase.replace("ş", "ș").replace("ţ", "ț");
  if (isLetter) return unjoined(lowercase.replace("ș", "ş"), language);
  if (hasDigit(shown)) return shown.normalize("NFKC").replace(/\P{N}/gu, "");
  if (APOSTROPHE.test(shown)) return "'";
  if (DASH.test(shown)) return "-";
  return shown === " " ? shown : "";
}

export function signsOf(text: string, language: Language): Sign[] {
  const signs: Sign[] = [];
  const endsInGap = (): boolean => (signs[signs.length - 1]?.cell.shown ?? " ") === " ";
  for (const [place, given] of spell(text, language).entries()) {
    const plain = places(plainForm(given, language));
    const isJoined = given.isLetter && plain.length > 1;
    for (const [at, sign] of plain.entries()) {
      const isCapital = at === 0 && hasCapital(given.shown);
      if (sign !== " " || !endsInGap())
        signs.push({ place, cell: cellOf(sign, language), isCapital, isJoined });
    }
  }
  if (endsInGap()) signs.pop();
  return signs;
}

/** A key for spotting a repeated try, however it was typed. */
export function tryKey(typed: string, { language, capitalsCount }: Spelling): string {
  const keyOf = ({ cell, isCapital, isJoined }: Sign): unknown[] => [
    cell.shown,
    capitalsCount && isCapital,
    isJoined,
  ];
  return `${signsOf(typed, language).map(keyOf)} ${language === "el" && isAllCapitals(typed)}`;
}

/** Whether a letter will do for the word's. It may be more exact than the list, which often leaves out the accent on a capital, or that of ё. */
export function isLetterFor(wanted: Cell, written: Cell, accentKeys: string | undefined): boolean {
  const { lowercase, key } = written;
  if (lowercase === wanted.lowercase || uncovers(lowercase, wanted, accentKeys)) return true;
  if (key === undefined || key !== wanted.key) return false;
  if (accentKeys === undefined) return true;
  return (
    wanted.lowercase === key &&
    (hasCapital(wanted.shown) || lowercase === "ё" || !accentKeys.includes(lowercase))
  );
}

/** Whether a sign of this try will do for one of the word's. */
export function matcher(
  spelling: Spelling,
  typed: string,
): (wanted: Sign, written: Sign) => boolean {
  const { word, language, accentKeys, capitalsCount } = spelling;
  // A capital sigma does not say which of σ and ς it stands for.
  const takesAnySigma = isAllCapitals(word) || isAllCapitals(typed);
  const shown = spell(word, language);
  const mayJoin = new Set(
    [...word.matchAll(UNJOINED_OE)].flatMap(({ index }) => [index, index + 1]),
  );
  return (wanted, written) => {
    const [ours, theirs] = [wanted.cell, written.cell];
    if (
      capitalsCount &&
      wanted.isCapital !== written.isCapital &&
      (wanted.isCapital || language === "de")
    )
      return false;
    if (written.isJoined && !wanted.isJoined && !mayJoin.has(wanted.place)) return false;
    if (ours.shown === theirs.shown) return true;
    if (ours.key === "σ" && theirs.key === "σ") return takesAnySigma;
    return (
      ours.isLetter &&
      isLetterFor({ ...ours, shown: shown[wanted.place]?.shown ?? "" }, theirs, accentKeys)
    );
  };
}

/** The places that lie wholly within the first `count` signs. */
function placesWithin(signs: Sign[], count: number): number[] {
  const cut = signs[count]?.place;
  return signs.slice(0, count).flatMap(({ place }) => (place === cut ? [] : place));
}

interface Comparison {
  isRight: boolean;
  /** The word's places that the try had right: its start, and then its end, working backwards. */
  right: number[];
}

export function compare(spelling: Spelling, typed: string): Comparison {
  const { word, language } = spelling;
  const matches = matcher(spelling, typed);
  const leadingMatches = (ours: Sign[], theirs: Sign[]): number => {
    const differs = ours.findIndex((sign, at) => !(theirs[at] && matches(sign, theirs[at])));
    return differs < 0 ? ours.length : differs;
  };
  const [wanted, written] = [signsOf(word, language), signsOf(typed, language)];
  const backwards = [...wanted].reverse();
  const start = leadingMatches(wanted, written);
  const end = leadingMatches(backwards, [...written].reverse());
  return {
    isRight: start === wanted.length && start === written.length,
    right: [...placesWithin(wanted, start), ...placesWithin(backwards, end)],
  };
}

/**
 * Whether a list's capitals count, unless its host says. A word processor gives the first word, or every
 * word, a capital that nobody meant.
 */
export function usualCapitals(entries: { word: string }[], language: Language): "count" | "ignore" {
  const words = entries.map(({ word }) => word);
  const small = words.filter((word) => /^\P{L}*\p{Ll}/u.test(word)).length;
  const areMeant =
    language === "de" ? small > 0 : small * 2 >= words.length && words.slice(1).some(hasCapital);
  return areMeant ? "count" : "ignore";
}
