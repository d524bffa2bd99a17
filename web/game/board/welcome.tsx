import type { ComponentChildren, JSX } from "preact";
import { locale, plural, t } from "#i18n";
import type { SessionProps } from "../session-props";
import { Cheer } from "./picture";
import "./board.css";

interface WelcomeProps extends Pick<SessionProps, "view" | "parts"> {
  title?: string;
  children: ComponentChildren;
}

export function Welcome({
  view,
  parts,
  title = view.picture === "balloons" ? t`Welcome to Balloons` : t`Welcome to Hangman`,
  children,
}: WelcomeProps): JSX.Element {
  return (
    <section class="welcome still">
      <Cheer {...view} />
      <div class="stack">
        <h1>{title}</h1>
        {!view.ended && <HowToPlay {...{ view, parts }} />}
        {children}
      </div>
    </section>
  );
}

export function HowToPlay({ view, parts }: Pick<SessionProps, "view" | "parts">): JSX.Element {
  const { maxGuesses, picture, language } = view;
  const [first, last] = parts.howToPlay(view);
  return (
    <ol class="rules" aria-label={t`Rules`}>
      <li>{first}</li>
      <li>
        {picture === "gallows"
          ? t`Each miss draws a body part, and ${plural(maxGuesses, { one: "one miss loses", other: "# misses lose" })} the round.`
          : t`Each miss pops a balloon, and ${plural(maxGuesses, { one: "one miss loses", other: "# misses lose" })} the round.`}
      </li>
      <li>{last}</li>
      {language === "en" && locale !== "en" && <li class="note">{t`The words are in English.`}</li>}
    </ol>
  );
}
