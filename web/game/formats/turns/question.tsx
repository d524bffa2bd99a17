import type { JSX } from "preact";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { catchFocus } from "../../../ui/page";
import { useQuiet, useTyping } from "../../board/typing";
import type { SessionProps } from "../../session-props";

const WordIsSet = lazy("WordIsSet", () => import("./waiting"));
const WordWaits = lazy("WordWaits", () => import("./waiting"));

type QuestionProps = SessionProps<"turns"> & { yes(): void };

const YES_KEYS = t({
  message: "y",
  context: "keys",
  comment: "Every small letter that answers Yes, with nothing between them.",
});
const NO_KEYS = t({
  message: "n",
  context: "keys",
  comment: "Every small letter that answers No, with nothing between them.",
});

function YesOrNo({ yes, ...session }: QuestionProps): JSX.Element {
  const { view, open } = session;
  const { setWord, awaitsWord } = view.turns;
  const no = (): void => open("thanks");
  useTyping((typed) => {
    const key = typed.toLowerCase();
    if (YES_KEYS.includes(key)) yes();
    else if (NO_KEYS.includes(key)) no();
  });
  return (
    <div class="question stack">
      {view.listUsedUp && (
        <p class="note">{t`That was the last word of the list. Yes starts another pass, and No shows the results.`}</p>
      )}
      <h2 tabIndex={-1} ref={catchFocus}>
        {view.picture === "balloons"
          ? t`Do you want to play?`
          : t`Do you want to play the hangman game?`}
      </h2>
      <div class="row">
        <Action kind="primary" run={yes}>{t`Yes`}</Action>
        <Action run={no}>{t`No`}</Action>
      </div>
      {view.turns.nextNames.length > 0 && (
        <div class="row">
          <NextNames {...session} />
        </div>
      )}
      {view.round?.status === "playing" && (
        <p class="small">{t`Say yes to wait for the next turn.`}</p>
      )}
      {setWord ? (
        <WordWaits {...session} />
      ) : (
        <Action kind={awaitsWord ? undefined : "quiet"} run={() => open("set-word")}>
          {awaitsWord ? t`Set a word for ${awaitsWord}` : t`Set a word for someone`}
        </Action>
      )}
    </div>
  );
}

/** "Do you want to play?", once typing has stopped: a late guess of "y" must not answer it. */
export function Question(props: QuestionProps): JSX.Element | null {
  const setWord = props.view.turns.setWord;
  if (!useQuiet()) return null;
  return setWord?.mine && !setWord.handedOver ? <WordIsSet {...props} /> : <YesOrNo {...props} />;
}

/** One tap starts a round for someone who has played here. */
export function NextNames(props: SessionProps<"turns"> & { done?(): void }): JSX.Element {
  const { view, connection, done } = props;
  return (
    <>
      {view.turns.nextNames.map((name, at) => (
        <Action
          key={name}
          kind={view.countEach && at === 0 ? "primary" : undefined}
          run={() => connection.send({ type: "play", name }).then(done)}
        >{t`${name}’s turn`}</Action>
      ))}
    </>
  );
}
