import type { JSX } from "preact";
import { Action } from "../../../ui/action";
import { catchFocus } from "../../../ui/page";
import { useQuiet, useTyping } from "../../board/typing";
import type { SessionProps } from "../../session-props";

type QuestionProps = SessionProps<"turns"> & { yes(): void };

function TakeBack({ view, connection }: SessionProps<"turns">): JSX.Element {
  return (
    <Action kind="quiet" run={() => connection.send({ type: "take-back" })}>
      {view.turns.setWord?.mine ? "Take it back" : "Drop it"}
    </Action>
  );
}

/** In place of the question, since a Yes on the setter's device would pass the word by. */
function WordIsSet({ yes, ...session }: QuestionProps): JSX.Element {
  const { connection, open } = session;
  return (
    <div class="stack">
      <h2 tabIndex={-1} ref={catchFocus}>
        Your word is ready
      </h2>
      <p>It goes to the next player on another device, or on this one if you hand it over.</p>
      <div class="row">
        <Action kind="primary" run={() => connection.send({ type: "hand-over" }).then(yes)}>
          Hand over this device
        </Action>
        <Action run={() => open("invite")}>Send the link</Action>
        <TakeBack {...session} />
      </div>
    </div>
  );
}

function YesOrNo({ yes, ...session }: QuestionProps): JSX.Element {
  const { view, open } = session;
  const setWord = view.turns.setWord;
  const no = (): void => open("thanks");
  useTyping((key) => (/y/i.test(key) ? yes() : /n/i.test(key) && no()));
  return (
    <div class="question stack">
      {view.listUsedUp && (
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
      {view.round?.status === "playing" && <p class="small">Say yes to wait for the next turn.</p>}
      {setWord ? (
        <p class="note">
          A secret word is waiting for the next player.{" "}
          {(setWord.mine || view.isHost) && <TakeBack {...session} />}
        </p>
      ) : (
        <Action kind="quiet" run={() => open("set-word")}>
          Set a word for someone
        </Action>
      )}
    </div>
  );
}

/** The classic game's question. It waits until the last round's typing has stopped. */
export function Question(props: QuestionProps): JSX.Element | null {
  const setWord = props.view.turns.setWord;
  if (!useQuiet()) return null;
  return setWord?.mine && !setWord.handedOver ? <WordIsSet {...props} /> : <YesOrNo {...props} />;
}
