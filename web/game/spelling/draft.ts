import { places, starsIn } from "../../../worker/common/places";
import { useTyped } from "../../ui/use-typed";

export interface Draft {
  text: string;
  set(text: string): void;
}

/** What is being written for one try, named by `id`. It outlives a reload, and the next try starts empty. */
export function useDraft(id: string): Draft {
  const [kept, keep] = useTyped("spelling", { id, text: "" });
  return { text: kept.id === id ? kept.text : "", set: (text) => keep(() => ({ id, text })) };
}

/** The star word with these letters in its gaps, from the first. */
function inGaps(starWord: string, text: string): string {
  const letters = places(text);
  return starWord.replace(/\*/g, (star) => letters.shift() ?? star);
}

/** Shown what they had right, a pupil may write the whole word again or only what is missing. */
export function wholeWord(starWord: string, text: string): string {
  return places(text).length === starsIn(starWord) ? inGaps(starWord, text) : text;
}

/** The star word, with the text in its gaps unless that seems to be the whole word. */
export function mended(starWord: string, text: string): string {
  const isWhole =
    places(text).length > starsIn(starWord) ||
    starWord.toLowerCase().startsWith(text.toLowerCase().slice(0, 1));
  return isWhole ? starWord : inGaps(starWord, text);
}
