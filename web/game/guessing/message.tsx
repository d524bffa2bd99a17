// What is said after each move.

import type { JSX } from "preact";
import type { Move, RoundView, View } from "#common/protocol/views";
import { starsIn } from "#common/text/text";
import { plural, t } from "#i18n";
import { noteOf } from "../board/use-play";
import { spelledOut } from "../board/word";
import type { ControlsProps } from "../session-props";

export function isClassic({ format, rules }: View): boolean {
  return format === "turns" && rules === "classic";
}

export function introduction({ starWord, kind, clue }: RoundView): string {
  const count = starsIn(starWord);
  const length = t`New word: ${plural(count, { one: "# letter", other: "# letters" })}.`;
  return [length, kind, clue && t`Clue: ${clue}`].filter(Boolean).join(" ");
}

function inBrief(move: Move): string {
  if (move.kind === "solve") return t`It is not “${move.word}”.`;
  const { letter } = move;
  if (move.kind === "hint") return t`Here is ${letter}.`;
  return move.hit ? t`Yes, ${letter}!` : t`There is no “${letter}”.`;
}

function onWinning({ incorrectCount, maxGuesses }: RoundView): string {
  if (incorrectCount === 0) return t`Not a single miss!`;
  return incorrectCount === maxGuesses - 1 ? t`Just in time!` : t`That’s it!`;
}

function LastMove({ view, round }: { view: View; round: RoundView }): JSX.Element | null {
  const move = round.moves[round.moves.length - 1];
  if (round.status === "unfinished") return null;
  if (!move)
    return (
      <p id="introduction" class="unseen">
        {introduction(round)}
      </p>
    );
  const isMiss = !move.hit && move.kind !== "hint";
  const classic = isClassic(view);
  // A miss may have brought a late clue.
  const clue = !move.hit && round.kind && round.clue;
  const inFull = move.hit
    ? t`The letter was in the word!`
    : t`${round.name}, your letter was not in the word`;
  return (
    <>
      <p class={isMiss ? "miss" : "hit"}>
        {classic ? inFull : round.status === "won" ? onWinning(round) : inBrief(move)}{" "}
        <span class="unseen">
          {isMiss ? classic && inBrief(move) : spelledOut(round.starWord)}{" "}
          {clue && t`Clue: ${clue}`}
        </span>
      </p>
      {classic && isMiss && (
        <p>{view.picture === "gallows" ? t`You have added a body part!` : t`A balloon popped!`}</p>
      )}
    </>
  );
}

interface MessageProps extends Pick<ControlsProps, "view" | "round" | "play"> {
  /** Other players' guesses are shown, but only their outcomes are spoken. */
  isSpoken: boolean;
}

export function Message({ view, round, play, isSpoken }: MessageProps): JSX.Element {
  const { note, draft } = play;
  const classic = isClassic(view);
  const { incorrectCount, maxGuesses } = round;
  return (
    <div
      class={classic ? "message" : "message brief"}
      aria-live={isSpoken ? "polite" : "off"}
      aria-atomic="true"
    >
      <p class="count">
        {classic
          ? t`${incorrectCount} of ${maxGuesses} incorrect guesses`
          : t`${incorrectCount} of ${maxGuesses} misses`}
      </p>
      {note ? (
        <p class="note">{noteOf(note)}</p>
      ) : draft !== undefined ? (
        <p class="note">
          {t`Write the whole word.`} <span class="unseen">{spelledOut(draft)}</span>
        </p>
      ) : (
        <LastMove key={round.moves.length} view={view} round={round} />
      )}
    </div>
  );
}
