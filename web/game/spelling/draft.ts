import type { RoundView } from "#common/protocol/views";
import { places, starsIn } from "#common/text/text";
import { useKept } from "../../ui/use-kept";

export interface TryDraft {
  text: string;
  set(text: string): void;
}

/** What is being written for one try, named by `id`. It outlives a reload, and the next try starts empty. */
export function useTryDraft(id: string): TryDraft {
  const [kept, keep] = useKept("try", { id, text: "" }, "for this tab");
  return { text: kept.id === id ? kept.text : "", set: (text) => keep({ id, text }) };
}

/** Fills the stars from the left: "c**t" and "oa" give "coat". */
function inGaps(starWord: string, text: string): string {
  const letters = places(text);
  return starWord.replace(/\*/g, (star) => letters.shift() ?? star);
}

const startOf = (starWord: string): string => starWord.replace(/\*.*/, "").toLowerCase();

/** After a wrong try a pupil sees "c**t", and may type "oa" or "coat". This guesses which. */
function isWholeWord({ starWord, moves }: RoundView, text: string): boolean {
  const [start, written] = [startOf(starWord), text.toLowerCase()];
  return (
    places(text).length > starsIn(starWord) ||
    (start !== "" && written.startsWith(start)) ||
    moves.some((move) => move.kind === "solve" && move.word.toLowerCase() === written)
  );
}

export function wordToSend(round: RoundView, text: string): string {
  const fillsGaps = !isWholeWord(round, text) && places(text).length === starsIn(round.starWord);
  return fillsGaps ? inGaps(round.starWord, text) : text;
}

/** Shows the typed letters in the gaps, unless the pupil may be typing the whole word. */
export function starWordToShow(round: RoundView, text: string): string {
  const { starWord } = round;
  const mayBeWhole = isWholeWord(round, text) || startOf(starWord).startsWith(text.toLowerCase());
  return mayBeWhole ? starWord : inGaps(starWord, text);
}
