// What a child sees first, at school or at home: the bird, their stars and one big button.

import type { ComponentChildren, JSX } from "preact";
import type { Stars } from "#common/protocol/class-views";
import type { Picture } from "#common/protocol/views";
import { locale, plural, t } from "#i18n";
import { Cheer } from "../../game/board/picture";
import { unlockSpeechOnTap } from "../../game/board/speech";
import { Action } from "../../ui/action";
import "./todays-go.css";

export interface Step {
  sign: string;
  title: string;
  /** What a screen reader says, if that is more than the title. */
  label?: string;
  detail?: string;
  run(): unknown;
}

function StarRow({ count, lately }: Stars): JSX.Element {
  const nameOf = (date: string): string =>
    new Date(`${date}T12:00`).toLocaleDateString(locale, { weekday: "short" });
  return (
    <div class="stars">
      <ul>
        {lately.map((date) => (
          <li key={date}>
            <span aria-hidden="true">⭐</span> {nameOf(date)}
          </li>
        ))}
      </ul>
      <p class="note">
        {count === 0
          ? t`You get a star for each day that you practise.`
          : plural(count, { one: "You have # star.", other: "You have # stars." })}
      </p>
    </div>
  );
}

interface TodaysGoProps {
  picture?: Picture;
  stars: Stars;
  step?: Step;
  /** Shown if there is no step. */
  children: ComponentChildren;
}

export function TodaysGo({
  picture = "balloons",
  stars,
  step,
  children,
}: TodaysGoProps): JSX.Element {
  unlockSpeechOnTap();
  return (
    <section class="todays-go still">
      {step ? (
        <div class="next-step">
          <Action kind="primary" label={step.label} run={step.run}>
            <span aria-hidden="true">{step.sign}</span>
            <strong>{step.title}</strong>
          </Action>
          <p class="note">{step.detail}</p>
        </div>
      ) : (
        <div class="next-step card">{children}</div>
      )}
      <Cheer picture={picture} maxGuesses={3} />
      <StarRow {...stars} />
    </section>
  );
}
