import type { Separates } from "../protocol";
import { LABEL, type Row, wordsIn } from "./rows";

function textCells({ cells }: Row): string[] {
  return cells.filter((cell) => /\p{L}/u.test(cell));
}

/** A cell that reads as a description of the first, and not as one more word. */
function hasSentence([word, ...rest]: string[]): boolean {
  return rest.some(
    (cell) => wordsIn(cell.replace(/(?:^| )(?:and|or) /, "")) > Math.max(2, wordsIn(word)),
  );
}

/** Two columns, or sentences after the first, are words and clues. Anything else is a run of words. */
export function guessWhatIsSeparated(rows: Row[], delimiter: string): Separates {
  // A lone line of plain words is a phrase, unless the host says otherwise.
  if (delimiter === " ") return "nothing";
  if (rows.some(({ text }) => LABEL.test(text))) return "words";
  const split = rows.map(textCells).filter((cells) => cells.length > 1);
  if (split.length === 0) return "clue";

  const pairs = split.every((cells) => cells.length === 2);
  const typed = delimiter === "," && rows.some(({ text }) => text.includes(", "));
  // Among sayings, "Easy come, easy go" is one more.
  const phrases = rows.filter(({ cells }) => cells.length === 1 && wordsIn(cells[0]) > 2);
  if (typed && phrases.length > split.length && pairs) {
    return "nothing";
  }

  const described = split.filter(hasSentence).length * 2 >= split.length;
  if (split.length === 1) return pairs && (described || delimiter === "\t") ? "clue" : "words";
  const runsOn = typed && rows.some(({ text }) => /, [^,]+,$/.test(text));
  return described || (pairs && !runsOn) ? "clue" : "words";
}
