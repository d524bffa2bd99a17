import type { Separates } from "../protocol";
import { CLUE_MARKS, type ReadList } from "./read";

const MOST_NOTES = 100;

const DELIMITER_NAMES: Record<string, string> = {
  ",": "Commas",
  ";": "Semicolons",
  "\t": "Tabs",
  "|": "Bars",
  " ": "Spaces",
  [CLUE_MARKS]: "Dashes, colons and brackets",
};

export const SEPARATES: Record<Separates, string> = {
  words: "one word from the next",
  clue: "a word from its clue",
  nothing: "nothing",
};

export function delimiterName(delimiter: string): string {
  return DELIMITER_NAMES[delimiter] ?? delimiter;
}

/** What the reader guessed and left out, for a caller with no preview. It quotes no word. */
export function readingNotes({ lines, separator }: ReadList): string[] {
  const notes = lines.flatMap((read) => {
    if (read.kind !== "entry") return `Line ${read.line}: a ${read.kind} was left out.`;
    return read.unused ? `Line ${read.line}: text beside the word and clue was left out.` : [];
  });
  if (notes.length > MOST_NOTES)
    notes.splice(MOST_NOTES, Infinity, "More was left out further down.");
  if (!separator) return notes;
  const { delimiter, separates } = separator;
  const guess = `${delimiterName(delimiter)} were taken to separate ${SEPARATES[separates]}.`;
  return [`${guess} Set reading.separates to change that.`, ...notes];
}
