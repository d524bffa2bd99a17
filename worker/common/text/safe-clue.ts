import type { Entry } from "#common/lists/entry";
import type { Language } from "./languages";
import { cellOf } from "./letters";
import { places } from "./text";

const SPELT_OUT: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae" };
/** A shorter word starts too many others by chance. */
const SHORTEST_STEM = 3;
const SHORTEST_ENDING = 4;

/** The key for each character. Spaces and punctuation are empty. */
function keysOf(shown: string[], language: Language): string[] {
  return shown.map((place) => {
    const { isLetter, key, lowercase } = cellOf(place, language);
    if (!isLetter) return /\p{N}/u.test(place) ? place : "";
    return SPELT_OUT[key ?? lowercase] ?? key ?? lowercase;
  });
}

/** Where the word ends, if the clue spells it from `start`. One that starts inside a longer word must end that. */
function endOfWord(
  word: string[],
  clue: string[],
  start: number,
  isInside: boolean,
): number | undefined {
  const wanted = word.join("");
  let spelt = "";
  let gaps = 0;
  let end = start;
  for (; spelt !== wanted; end++) {
    const key = clue[end];
    if (key === undefined || !wanted.startsWith(spelt + key)) return undefined;
    spelt += key;
    if (!key && clue[end - 1]) gaps += 1;
  }
  // "rain" is in "rainbow", but "therapy" is not in "the rap you like".
  const isOneWord = gaps <= word.filter((key) => !key).length;
  if (isInside && !isOneWord) return undefined;
  const mayRunOn = !isInside && isOneWord && wanted.length >= SHORTEST_STEM;
  const runsOn = clue[end] === "s" ? clue[end + 1] : clue[end];
  return mayRunOn || !runsOn ? end : undefined;
}

function without(word: string, clue: string, language: Language, hidesEndings: boolean): string {
  const [wordPlaces, cluePlaces] = [places(word), places(clue)];
  const [wordKeys, clueKeys] = [keysOf(wordPlaces, language), keysOf(cluePlaces, language)];
  const closingMarks = wordPlaces.slice(wordKeys.map(Boolean).lastIndexOf(true) + 1);
  const mayEnd = hidesEndings && wordKeys.filter(Boolean).length >= SHORTEST_ENDING;
  let safe = "";
  for (let at = 0; at < cluePlaces.length; ) {
    const isInside = Boolean(clueKeys[at - 1]);
    const end =
      clueKeys[at] && (!isInside || mayEnd) && endOfWord(wordKeys, clueKeys, at, isInside);
    if (end) {
      const closes = closingMarks.every((mark, next) => cluePlaces[end + next] === mark);
      safe += "…";
      at = closes ? end + closingMarks.length : end;
    } else {
      safe += cluePlaces[at++];
    }
  }
  return safe;
}

/**
 * Teachers give sentences as clues: "The otter swims" must not give "otter" away, nor any form that wins.
 * With `hidesEndings`, nor must "unhappy" show how "happy" is spelt.
 */
export function safeClue(
  { word, clue, also = [] }: Entry,
  language: Language,
  { hidesEndings = false } = {},
): string | undefined {
  if (!clue) return undefined;
  const longestFirst = [word, ...also].sort((a, b) => b.length - a.length);
  return longestFirst.reduce((safe, form) => without(form, safe, language, hidesEndings), clue);
}

/** A clue that is only the word again, as in "orange - orange", is masked whole, and so is no use. */
export function hasUsableClue(entry: Entry, language: Language): boolean {
  return /[^…\p{P}\s]/u.test(safeClue(entry, language) ?? "");
}
