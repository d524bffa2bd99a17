import type { JSX } from "preact";
import type { RoundView } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { catchFocus } from "../../ui/page";
import { Outcome } from "../board/outcome";
import { Picture } from "../board/picture";
import { Speak } from "../board/speech";
import { useCapsLock } from "../board/typing";
import { usePlay } from "../board/use-play";
import { Word } from "../board/word";
import type { BoardProps } from "../session-props";
import { useMoveSounds } from "../sound";
import { Controls } from "./controls";
import { isClassic, Message } from "./message";
import "../board/board.css";

/** Without `all`, only misses: hits under the word would look like a misspelling of it. */
function Guesses({ round, all }: { round: RoundView; all: boolean }): JSX.Element {
  return (
    <ol class="guesses" translate={false}>
      {round.moves.map((move, at) => {
        if (!all && (move.hit || move.kind === "hint")) return null;
        const text = move.kind === "solve" ? move.word : move.letter;
        const label = move.hit ? t`${text}, hit` : t`${text}, miss`;
        return (
          <li key={at} class={move.hit ? "hit" : "miss"} aria-label={label}>
            {text}
          </li>
        );
      })}
    </ol>
  );
}

export function GuessingBoard(props: BoardProps): JSX.Element {
  const { view, round, mine, caption, children, footer } = props;
  const playing = round.status === "playing";
  const classic = isClassic(view);
  const play = usePlay(props);
  const capsLock = useCapsLock() && mine && playing && view.rules === "classic";
  useMoveSounds(round);
  return (
    <section class={`board ${round.status}${classic ? "" : " modern"}`}>
      <Picture key={round.number} name={view.picture} round={round} />
      <div class="status">
        <h1
          tabIndex={-1}
          key={`${round.number}${mine}`}
          ref={mine && playing ? catchFocus : undefined}
          aria-describedby={round.moves.length === 0 ? "introduction" : undefined}
        >
          {caption}
        </h1>
        <Message {...{ view, round, play }} isSpoken={mine} />
        {!classic && <Guesses round={round} all={false} />}
      </div>
      <div class="so-far">
        {classic && <h2>{t`Here is the word so far`}</h2>}
        <Word key={round.number} {...round} hasStars={classic} />
        <Clue {...round} />
        {classic && <h2>{t`Here are the letters guessed so far`}</h2>}
        {classic && <Guesses round={round} all />}
      </div>
      <div class="stack centre controls">
        <div role="status">
          {capsLock && <p class="warning">{t`Caps Lock is on, and a capital counts as a miss.`}</p>}
          {!playing && <Outcome round={round} isBrief={!classic} mine={mine} />}
        </div>
        {mine && playing && <Controls {...props} play={play} />}
        {children}
        {footer}
      </div>
    </section>
  );
}

export function Clue(round: RoundView): JSX.Element | null {
  const { kind, clue, clueAt, word } = round;
  if (!kind && !clue && !clueAt && !word) return null;
  return (
    <p class="clue">
      {kind && <b>{kind}</b>}
      {clueAt ? (
        <span
          key="wait"
          class="count"
        >{t`A clue comes after ${plural(clueAt, { one: "# miss", other: "# misses" })}.`}</span>
      ) : (
        <span>
          {clue && t`Clue: ${clue}`} {(clue || word) && <Speak {...round} />}
        </span>
      )}
    </p>
  );
}
