import type { JSX } from "preact";
import { places } from "#common/text/text";
import { t } from "#i18n";
import "./word.css";

/** Screen readers skip a `*`, so the word is spoken as letters and blanks. */
export function spelledOut(starWord: string): string {
  const spoken: Record<string, string> = {
    "*": t({ message: "blank", comment: "A screen reader says it for a hidden letter." }),
    " ": t({ message: "space", comment: "A screen reader says it between words." }),
    "'": t`apostrophe`,
    "-": t`hyphen`,
  };
  return places(starWord)
    .map((cell) => spoken[cell.replace("’", "'")] ?? cell)
    .join(", ");
}

interface WordProps {
  starWord: string;
  language: string;
  /** The answer, once the round is over. The letters that were not found are then marked. */
  word?: string;
  /** Shows a hidden letter as a star, as the classic game does, and not as a blank. */
  hasStars?: boolean;
}

/** The most letters that a phone has room for on a line, in large type. */
const LINE = 12;

/** Where a word that is too long for one line is cut, into parts of about one length. */
const partLength = ({ length }: string[]): number => Math.ceil(length / Math.ceil(length / LINE));

export function Word({ starWord, language, word, hasStars }: WordProps): JSX.Element {
  const text = word ?? starWord;
  const [words, found] = [text.split(" ").map(places), starWord.split(" ").map(places)];
  // A long phrase wraps between words, in type small enough to keep it to a few lines.
  const widest = Math.max(text.length / 2.5, ...words.map((cells) => cells.length));
  const widestCut = Math.max(
    Math.min(text.length, LINE - 3),
    text.length / 2.5,
    ...words.map((cells) => partLength(cells) || 0),
  );
  const drawCell = (cell: string, at: number, isFound: boolean): JSX.Element => {
    const unfound = word ? "blank missed" : "blank";
    const isStar = hasStars && !isFound;
    return (
      <b
        key={at + cell}
        style={{ "--at": at }}
        class={isFound ? (/\p{L}/u.test(cell) ? "found" : undefined) : unfound}
        data-letter={isStar && word ? cell : undefined}
      >
        {isStar ? "*" : cell.replace("*", "\u00a0")}
      </b>
    );
  };
  return (
    <div
      class="word"
      role="img"
      aria-label={spelledOut(text)}
      style={{
        "--cells": widest,
        "--cut-cells": widestCut,
        "--lines": Math.ceil(text.length / widestCut),
      }}
    >
      <p lang={language} translate={false}>
        {words.map((cells, wordAt) => [
          wordAt > 0 && " ",
          <span key={wordAt}>
            {cells.map((cell, at) => [
              at > 0 && at % partLength(cells) === 0 && <i key={at} class="cut" />,
              drawCell(cell, at, found[wordAt]?.[at] !== "*"),
            ])}
          </span>,
        ])}
      </p>
    </div>
  );
}
