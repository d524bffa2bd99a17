import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { KEYBOARDS } from "../../../worker/common/alphabets";
import { places } from "../../../worker/common/places";
import type { RoundView } from "../../../worker/common/protocol";
import { compare } from "../../../worker/common/spelling";
import { Speak } from "../board/speak";
import { spelledOut } from "../board/word";
import { sound } from "../sound";
import type { Draft } from "./draft";
import { Writer } from "./writer";
import "./correction.css";

interface LineProps {
  kind: "tried" | "right";
  label: string;
  text: string;
  language: string;
  differing?: number[];
}

function Line({ kind, label, text, language, differing = [] }: LineProps): JSX.Element {
  const cells = places(text);
  const [from = cells.length] = differing;
  const to = Math.max(from - 1, ...differing) + 1;
  const part = (start: number, end?: number): string => cells.slice(start, end).join("");
  return (
    <div class={kind}>
      <dt>
        <span aria-hidden="true">{kind === "right" ? "✓" : "✗"}</span> {label}
      </dt>
      <dd>
        <span lang={language} translate={false} aria-hidden="true">
          {part(0, from)}
          {to > from && <mark>{part(from, to)}</mark>}
          {part(to)}
        </span>
        <span class="unseen">{`${text}: ${spelledOut(text)}`}</span>
      </dd>
    </div>
  );
}

interface CorrectionProps {
  round: RoundView;
  word: string;
  draft: Draft;
  done(): void;
  footer: ComponentChildren;
}

/** The first try beside the right spelling, which is then copied. A wrong copy takes the try's place. */
export function Correction({ round, word, draft, done, footer }: CorrectionProps): JSX.Element {
  const { language, keys = "", moves } = round;
  const spelling = { word, language, accentKeys: keys.slice(KEYBOARDS[language].length) };
  const [miscopied, setMiscopied] = useState<string>();
  const typed = miscopied ?? moves.find((move) => move.kind === "solve")?.word;
  const differing = typed ? compare(spelling, typed).differing : undefined;
  const check = (): void => {
    const { isRight } = compare(spelling, draft.text);
    sound(isRight ? "hit" : "miss");
    if (isRight) done();
    else setMiscopied(draft.text);
    draft.set("");
  };
  return (
    <>
      <div class="so-far" aria-live="polite">
        <dl class="correction" style={{ "--cells": Math.max(word.length, typed?.length ?? 0) }}>
          {typed && (
            <Line
              kind="tried"
              label={t`You wrote`}
              text={typed}
              language={language}
              differing={differing?.typed}
            />
          )}
          <Line
            kind="right"
            label={t`It is spelt`}
            text={word}
            language={language}
            differing={differing?.word}
          />
        </dl>
        <Speak {...round} />
      </div>
      <div class="stack centre controls">
        <Writer round={round} draft={draft} label={t`Copy it here`} submit={check} />
        {footer}
      </div>
    </>
  );
}
