import { diffArrays } from "diff";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { KEYBOARDS } from "#common/text/languages";
import { compare, matcher, type Spelling, signsOf } from "#common/text/spelling";
import { places } from "#common/text/text";
import { t } from "#i18n";
import { catchFocus } from "../../ui/page";
import { Speak } from "../board/speech";
import { spelledOut } from "../board/word";
import type { RoundProps } from "../session-props";
import { sound } from "../sound";
import { TRY_AGAIN, useSpoken } from "./dictation";
import type { TryDraft } from "./draft";
import { Writer } from "./writer";
import "./correction.css";

/** The positions of the wrong letters in `typed`, and of those in the word that it lacks. */
function differences(spelling: Spelling, typed: string): { wrong: number[]; lacking: number[] } {
  const { word, language } = spelling;
  const changes = diffArrays(signsOf(word, language), signsOf(typed, language), {
    comparator: matcher(spelling, typed),
  });
  const placesIn = (kind: "added" | "removed"): number[] =>
    changes.flatMap((change) => (change[kind] ? change.value.map(({ place }) => place) : []));
  return { wrong: placesIn("added"), lacking: placesIn("removed") };
}

interface LineProps {
  kind: "tried" | "right";
  label: string;
  text: string;
  language: string;
  differing?: number[];
}

function Line({ kind, label, text, language, differing = [] }: LineProps): JSX.Element {
  return (
    <div class={kind}>
      <dt>
        <span aria-hidden="true">{kind === "right" ? "✓" : "✗"}</span> {label}
      </dt>
      <dd>
        <span lang={language} translate={false} aria-hidden="true">
          {places(text).map((cell, at) =>
            differing.includes(at) ? <mark key={at}>{cell}</mark> : cell,
          )}
        </span>
        <span class="unseen">{` ${spelledOut(text)}. `}</span>
      </dd>
    </div>
  );
}

interface CorrectionProps extends RoundProps {
  word: string;
  draft: TryDraft;
  done(): void;
  footer?: ComponentChildren;
}

/** The right spelling, to be copied, beside the pupil's first try or their last wrong copy. */
export function Correction(props: CorrectionProps): JSX.Element {
  const { round, word, draft, done, footer } = props;
  const { language, keys = "", moves, capitalsCount } = round;
  const spelling = {
    word,
    language,
    capitalsCount,
    accentKeys: keys.slice(KEYBOARDS[language].length) || undefined,
  };
  const [miscopied, setMiscopied] = useState<string[]>([]);
  useSpoken(props, TRY_AGAIN, miscopied.length);
  const typed =
    miscopied[miscopied.length - 1] ?? moves.find((move) => move.kind === "solve")?.word;
  const differing = typed ? differences(spelling, typed) : undefined;
  const check = (): void => {
    if (!draft.text.trim()) return;
    const { isRight } = compare(spelling, draft.text);
    sound(isRight ? "hit" : "miss");
    if (isRight) done();
    else setMiscopied([...miscopied, draft.text]);
    draft.set("");
  };
  return (
    <>
      <div class="so-far" id="prompt" aria-live="polite" tabIndex={-1} ref={catchFocus}>
        <dl class="correction" style={{ "--cells": Math.max(word.length, typed?.length ?? 0) }}>
          {typed && (
            <Line
              kind="tried"
              label={t`You wrote`}
              text={typed}
              language={language}
              differing={differing?.wrong}
            />
          )}
          <Line
            kind="right"
            label={t`It is spelt`}
            text={word}
            language={language}
            differing={differing?.lacking}
          />
        </dl>
        <p class="message copy-note">
          {miscopied.length > 0 && (
            <span class="note" key={miscopied.length}>{t`Not yet. Try again.`}</span>
          )}{" "}
          <Speak {...round} />
        </p>
      </div>
      <div class="stack centre controls">
        <Writer round={round} draft={draft} label={t`Copy it here`} submit={check} />
        {footer}
      </div>
    </>
  );
}
