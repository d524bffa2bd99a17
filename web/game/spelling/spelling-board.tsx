import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scores } from "#common/protocol/rules";
import type { RoundView } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { lazy } from "../../ui/lazy";
import { Picture } from "../board/picture";
import { Speak } from "../board/speech";
import { noteOf, usePlay } from "../board/use-play";
import { spelledOut, Word } from "../board/word";
import type { BoardProps, Play } from "../session-props";
import { useMoveSounds } from "../sound";
import { useSpoken } from "./dictation";
import { useTryDraft } from "./draft";
import { OwnWord } from "./own-word";
import "../board/board.css";
import { caseless, tidy } from "#common/text/text";
import { useKept } from "../../ui/use-kept";

const Correction = lazy("Correction", () => import("./correction"));

const isSpelt = (round: RoundView): boolean => scores(round, "spelling");

function verdictOn(round: RoundView, isCopied: boolean): string {
  if (isSpelt(round)) return `⭐ ${t`Well spelt!`}`;
  if (isCopied) return `✓ ${t`That is how it is spelt.`}`;
  return round.status === "won" ? t`Right in the end!` : t`Not this time`;
}

export function SpellingBoard(latest: BoardProps): JSX.Element {
  // In turns the next round may start at once, so keep this one on screen until its word is copied
  // or "Next word" is pressed. In a race the new word replaces it, since the class has moved on.
  const [copying, setCopying] = useState<Pick<BoardProps, "round" | "caption" | "mine">>();
  const { children, ...props } = { ...latest, ...copying };
  const { view, connection, round, mine, caption, footer } = props;
  const { word, starWord, clue, language } = round;
  const id = `${round.number} ${round.name}`;
  const play = usePlay(props);
  const [copied, setCopied] = useKept("copied", "", "for this tab");
  const copy = useTryDraft(`${id} copy`);
  const isOver = round.status !== "playing";
  const toCopy = mine && !isSpelt(round) && copied !== id ? word : undefined;
  const holdsRound = view.format === "turns";
  const finishCopy = (): void => {
    setCopied(id);
    // A failure is ignored: this only updates the host's list of who is still copying.
    if (view.format === "race")
      connection
        .send({ type: "copied", round: round.number, by: view.you?.id })
        .catch(() => undefined);
  };
  useLayoutEffect(() => {
    if (!toCopy) setCopying(undefined);
    else if (holdsRound) setCopying({ round, caption, mine });
  }, [toCopy, holdsRound]);
  // A child who is looking at the keys may finish their copy after the next word has been dealt.
  const lastCopy = useRef<{ word: string; begun: string }>(undefined);
  if (toCopy) lastCopy.current = { word: toCopy, begun: copy.text };
  else if (copied === id) lastCopy.current = undefined;
  const endsLastCopy = (text: string): boolean => {
    const { word = "", begun } = lastCopy.current ?? {};
    lastCopy.current = undefined;
    return Boolean(begun) && tidy(caseless(begun + text)) === caseless(word);
  };
  useMoveSounds(latest.round);
  useSpoken(latest, mine && isOver ? (toCopy ? t`Copy it here` : t`Well done!`) : undefined);
  return (
    <section class="board spelling">
      <Picture key={round.number} name={view.picture} round={round} />
      <div class="status">
        <h1 id="caption">{caption}</h1>
        <div role="status" class="way-on">
          {latest.round.number !== round.number ? (
            <Action kind="primary" run={() => setCopied(id)}>{t`Next word`}</Action>
          ) : (
            isOver && (
              <h2 class={isSpelt(round) ? "outcome" : undefined}>
                {verdictOn(round, copied === id)}
              </h2>
            )
          )}
        </div>
        {!isOver && <Feedback round={round} play={play} />}
      </div>
      {mine && !isOver ? (
        <OwnWord key={id} {...props} {...{ play, id, endsLastCopy }} />
      ) : toCopy ? (
        <Correction key={id} {...props} word={toCopy} draft={copy} done={finishCopy} />
      ) : (
        <>
          <div class="so-far">
            {(word ?? starWord) && <Word starWord={word ?? starWord} language={language} />}
            <p class="clue">
              {clue} {word && <Speak {...round} />}
            </p>
          </div>
          <div class="stack centre controls way-on">
            {children}
            {footer}
          </div>
        </>
      )}
    </section>
  );
}

/** What is said after each try. A wrong try is not quoted, since others may be watching. */
export function Feedback({ round, play }: { round: RoundView; play: Play }): JSX.Element {
  const { incorrectCount, maxGuesses, status, starWord } = round;
  const isRetrying = status === "playing" && incorrectCount > 0;
  return (
    <div class="message" aria-live="polite" aria-atomic="true">
      <p class={incorrectCount > 0 ? "count" : "unseen"}>
        {t`${incorrectCount} of ${maxGuesses} misses`}
      </p>
      {play.note ? (
        <p class="note">{noteOf(play.note)}</p>
      ) : (
        isRetrying && (
          <p class="note" key={incorrectCount}>
            {t`Not yet. Try again.`} <span class="unseen">{spelledOut(starWord)}</span>
          </p>
        )
      )}
    </div>
  );
}
