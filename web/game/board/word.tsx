import type { JSX } from "preact";
import { places } from "../../../worker/common/places";
import "./word.css";

/** Screen readers skip a `*`, so the word is spoken as letters and blanks. */
export function spelledOut(starWord: string): string {
  const spoken: Record<string, string> = { "*": "blank", " ": "space" };
  return places(starWord)
    .map((cell) => spoken[cell] ?? cell)
    .join(", ");
}

export function Word({ text, language }: { text: string; language: string }): JSX.Element {
  const words = text.split(" ").map(places);
  // A long phrase wraps between words, in type small enough to keep it to a few lines.
  const widest = Math.max(text.length / 2.5, ...words.map((cells) => cells.length));
  return (
    <div class="word" role="img" aria-label={spelledOut(text)} style={{ "--cells": widest }}>
      <p lang={language} translate={false}>
        {words.map((cells, wordAt) => [
          wordAt > 0 && " ",
          <span key={wordAt}>
            {cells.map((cell, at) => (
              <b
                key={at + cell}
                class={cell === "*" ? "blank" : /\p{L}/u.test(cell) ? "found" : undefined}
              >
                {cell}
              </b>
            ))}
          </span>,
        ])}
      </p>
    </div>
  );
}
