import type { ComponentChildren, JSX } from "preact";
import { t } from "#i18n";
import type { SessionProps } from "../session-props";
import { Cheer } from "./picture";
import { Rules } from "./rules";
import "./board.css";

interface WelcomeProps extends Pick<SessionProps, "view"> {
  title?: string;
  children: ComponentChildren;
}

export function Welcome({
  view,
  title = view.picture === "balloons" ? t`Welcome to Balloons` : t`Welcome to Hangman`,
  children,
}: WelcomeProps): JSX.Element {
  return (
    <section class="welcome still">
      <Cheer {...view} />
      <div class="stack">
        <h1>{title}</h1>
        {!view.ended && <Rules {...view} />}
        {children}
      </div>
    </section>
  );
}
