import type { JSX } from "preact";
import type { Entry } from "../../../worker/common/lists/entry";
import "../../ui/cards.css";
import "./finale.css";

const WORDS_SHOWN = 10;

export function Review({ words, language }: { words: Entry[]; language: string }): JSX.Element {
  if (words.length === 0) return <p class="card note">No word to look at again.</p>;
  return (
    <section class="card review">
      <h2>Words to look at again</h2>
      <ul>
        {words.slice(0, WORDS_SHOWN).map(({ word, clue }) => (
          <li key={word}>
            <strong lang={language} translate={false}>
              {word}
            </strong>{" "}
            <span>{clue}</span>
          </li>
        ))}
      </ul>
      {words.length > WORDS_SHOWN && <p>{words.length - WORDS_SHOWN} more are under Results.</p>}
    </section>
  );
}
