// Questions about lines that could be read in several ways, each with its likely answer chosen.

import "./questions.css";
import type { JSX, RenderableProps } from "preact";
import type { Question } from "#common/lists/answers";
import type { Answers } from "#common/lists/choices";
import { UserError } from "#common/protocol/errors";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Select } from "../../ui/fields";
import { someOf } from "../../ui/wording";

/** Past this many, lines that have the same likely answer are asked about together. */
const MOST_APART = 30;
const LONGEST_SHOWN = 80;

interface LinesProps<Answer> {
  legend: string;
  questions: Omit<Question<Answer>, "line">[];
  answers: [Answer, string][];
  choose(answers: Answers<Answer>): void;
}

/** A line that comes again is one question, and so is a series such as "Week 1", "Week 2". */
export function LineQuestions<Answer extends string>({
  legend,
  questions,
  answers,
  choose,
}: LinesProps<Answer>): JSX.Element | null {
  const series = new Map<string, { texts: Set<string>; answer: Answer }>();
  for (const { text, likely, answer } of questions) {
    const stem = `${likely} ${likely === "unit" ? text.replace(/\d.*/, "") : text}`;
    const key = series.has(stem) || series.size < MOST_APART ? stem : likely;
    series.set(key, { texts: (series.get(key)?.texts ?? new Set<string>()).add(text), answer });
  }
  if (series.size === 0) return null;
  return (
    <fieldset class="odd-lines">
      <legend>{legend}</legend>
      {[...series].map(([key, { texts, answer }]) => (
        <Select
          key={key}
          label={someOf(
            [...texts].map((text) => `“${text.slice(0, LONGEST_SHOWN)}”`),
            2,
          )}
          value={answer}
          options={answers}
          change={(chosen) => choose([...texts].map((text) => [text, chosen]))}
        />
      ))}
    </fieldset>
  );
}

/** Scrolls to the questions, which may be far from the button that was pressed. */
export function refuseUnanswered(): never {
  document.querySelector(".questions")?.scrollIntoView({ block: "center" });
  throw new UserError(t`Check the questions first, and press “That's right”.`);
}

/** One tap accepts all that is proposed inside it. */
export function Questions({ accept, children }: RenderableProps<{ accept(): void }>): JSX.Element {
  return (
    <section class="questions stack" aria-label={t`Please check`}>
      {children}
      <div class="row">
        <Action kind="primary" run={accept}>{t`That's right`}</Action>
      </div>
    </section>
  );
}
