import type { ComponentChildren, JSX } from "preact";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import type { SessionProps } from "../session-props";
import { Picture } from "./picture";
import { Rules } from "./rules";

interface WelcomeProps extends Pick<SessionProps, "view"> {
  title?: string;
  children: ComponentChildren;
}

export function Welcome({
  view,
  title = "Welcome to Hangman",
  children,
}: WelcomeProps): JSX.Element {
  return (
    <section class="welcome">
      <Picture
        name={view.picture}
        round={{ incorrectCount: 0, maxGuesses: view.maxGuesses, status: "won" }}
      />
      <div class="stack">
        <h1>{title}</h1>
        <Rules {...view} />
        {children}
      </div>
    </section>
  );
}

export function NamePrompt({
  view,
  connection,
  done,
}: SessionProps & { done?(): void }): JSX.Element {
  const play = (name: string): Promise<void> => connection.send({ type: "play", name }).then(done);
  return (
    <Ask
      label="Enter your first name"
      button="Start"
      focus
      field={{ autocapitalize: "words" }}
      submit={play}
    >
      {view.locked && !view.isHost && (
        <p class="warning">This game is locked to new players. Ask the host to unlock it.</p>
      )}
      {view.namesHere.length > 0 && (
        <div class="row">
          {view.namesHere.slice(-8).map((name) => (
            <Action key={name} run={() => play(name)}>
              I’m {name}
            </Action>
          ))}
        </div>
      )}
    </Ask>
  );
}
