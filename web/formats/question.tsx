import type { JSX } from "preact";
import { Action } from "../components/action";
import { catchFocus } from "../components/page";
import { useQuiet, useTyping } from "../typing";
import type { SessionProps } from "./format";

type QuestionProps = SessionProps & { yes(): void };

function SetWordLine({ view, connection, open, yes }: QuestionProps): JSX.Element {
  const setWord = view.turns?.setWord;
  if (!setWord) {
    return (
      <Action kind="quiet" run={() => open("set-word")}>
        Set a word for someone
      </Action>
    );
  }
  const takeBack = (
    <Action kind="quiet" run={() => connection.send({ type: "take-back" })}>
      {setWord.mine ? "Take it back" : "Drop it"}
    </Action>
  );
  if (!setWord.mine || setWord.handedOver) {
    return (
      <p class="note">
        A secret word is waiting for the next player. {(setWord.mine || view.isHost) && takeBack}
      </p>
    );
  }
  return (
    <>
      <p class="note">Your word goes to the next player on another device.</p>
      <div class="row">
        <Action run={() => connection.send({ type: "hand-over" }).then(yes)}>
          Hand over this device
        </Action>
        <Action kind="quiet" run={() => open("invite")}>
          Send the link
        </Action>
        {takeBack}
      </div>
    </>
  );
}

function YesOrNo({ yes, ...session }: QuestionProps): JSX.Element {
  const no = (): void => session.open("thanks");
  useTyping((key) => (/y/i.test(key) ? yes() : /n/i.test(key) && no()));
  return (
    <div class="question stack">
      {session.view.listUsedUp && (
        <p class="note">
          That was the last word of the list. Yes starts another pass, and No shows the results.
        </p>
      )}
      <h2 tabIndex={-1} ref={catchFocus}>
        Do you want to play the hangman game?
      </h2>
      <div class="row">
        <Action kind="primary" run={yes}>
          Yes
        </Action>
        <Action run={no}>No</Action>
      </div>
      <SetWordLine {...session} yes={yes} />
    </div>
  );
}

/** The classic game's question. It waits until the last round's typing has stopped. */
export function Question(props: QuestionProps): JSX.Element | null {
  return useQuiet() ? <YesOrNo {...props} /> : null;
}
