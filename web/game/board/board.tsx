import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture as PictureName, RoundView, Stop } from "../../../worker/common/protocol";
import { catchFocus } from "../../ui/page";
import type { SessionProps } from "../session-props";
import { Controls } from "./controls";
import { Picture } from "./picture";
import { useCapsLock } from "./typing";
import { spelledOut, Word } from "./word";
import "./board.css";

function LastGuess({
  round,
  picture,
}: {
  round: RoundView;
  picture: PictureName;
}): JSX.Element | null {
  const letter = round.letters.at(-1);
  if (!letter || round.status === "unfinished") return null;
  if (!round.misses.includes(letter)) {
    return (
      <p class="hit">
        The letter was in the word! <span class="unseen">{spelledOut(round.starWord)}</span>
      </p>
    );
  }
  return (
    <>
      <p class="miss">{round.name}, your letter was not in the word</p>
      <p>{picture === "gallows" ? "You have added a body part!" : "A balloon popped!"}</p>
    </>
  );
}

const SKIPPED: Partial<Record<Stop, string>> = {
  skippedByHost: "The host skipped this turn.",
  skippedAsIdle: "This turn was skipped after a minute with no guess.",
};

export function Outcome({ round }: { round: RoundView }): JSX.Element {
  return (
    <div class="outcome">
      <h2>
        {round.status === "won" ? `Congratulations ${round.name} you won that round!` : "Game over"}
      </h2>
      {round.stop && SKIPPED[round.stop]}
      {round.word && (
        <p>
          The word was <strong>{round.word}</strong>
        </p>
      )}
    </div>
  );
}

interface BoardProps extends SessionProps {
  round: RoundView;
  mine: boolean;
  caption: string;

  /** What comes after the round, or beside it for those who watch. */
  children?: ComponentChildren;
}

export function Board({ round, mine, caption, children, ...session }: BoardProps): JSX.Element {
  const { view } = session;
  const playing = round.status === "playing";
  const [noted, setNoted] = useState<{ note?: string; number: number }>();
  const note = playing && noted?.number === round.number && noted.note;
  const capsLock = useCapsLock() && mine && playing && view.rules === "classic";
  return (
    <section class="board">
      <Picture key={round.number} name={view.picture} round={round} />
      <div class="status">
        <h1
          tabIndex={-1}
          key={`${round.number}${mine}`}
          ref={mine && playing ? catchFocus : undefined}
        >
          {caption}
        </h1>
        {/* Other players' guesses are shown, but only their outcomes are spoken. */}
        <div class="message" aria-live={mine ? "polite" : "off"} aria-atomic="true">
          <p class="count">
            {round.incorrectCount} of {round.maxGuesses} incorrect guesses
          </p>
          {note ? (
            <p class="note">{note}</p>
          ) : (
            <LastGuess key={round.letters.length} round={round} picture={view.picture} />
          )}
        </div>
      </div>
      <div class="so-far">
        <h2>Here is the word so far</h2>
        <Word key={round.number} text={round.starWord} language={round.language} />
        {round.clue && <p class="clue">Clue: {round.clue}</p>}
        <h2>Here are the letters guessed so far</h2>
        <ol class="guesses" translate={false}>
          {round.letters.map((letter, at) => {
            const missed = round.misses.includes(letter);
            return (
              <li
                key={at}
                class={missed ? "miss" : "hit"}
                aria-label={`${letter}, ${missed ? "miss" : "hit"}`}
              >
                {letter}
              </li>
            );
          })}
        </ol>
      </div>
      <div class="controls">
        <div role="status">
          {capsLock && <p class="warning">Caps Lock is on, and a capital counts as a miss.</p>}
          {!playing && <Outcome round={round} />}
        </div>
        {mine && playing && (
          <Controls
            {...session}
            round={round}
            setNote={(note) => setNoted({ note, number: round.number })}
          />
        )}
        {children}
      </div>
    </section>
  );
}
