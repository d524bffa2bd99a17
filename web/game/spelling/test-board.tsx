import type { JSX } from "preact";
import { Picture } from "../board/picture";
import { noteOf, usePlay } from "../board/use-play";
import type { BoardProps } from "../session-props";
import { OwnWord } from "./own-word";

/** One word follows another, and nothing on the screen or in the speaker says how it went. */
export function TestBoard({ caption, footer, children, ...props }: BoardProps): JSX.Element {
  const { view, round } = props;
  const play = usePlay(props);
  const id = `${round.number} ${round.name}`;
  return (
    <section class="board spelling">
      <Picture
        name={view.picture}
        round={{ incorrectCount: 0, maxGuesses: 3, status: "playing" }}
      />
      <div class="status">
        <h1 id="caption">{caption}</h1>
        <p class="message note" aria-live="polite">
          {play.note && noteOf(play.note)}
        </p>
      </div>
      {round.status === "playing" ? (
        <OwnWord key={id} {...props} {...{ play, id, footer }} />
      ) : (
        <div class="so-far">{children}</div>
      )}
    </section>
  );
}
