// Spelling on the host's screen, which the whole class may be watching.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { Word } from "../board/word";
import type { RoundProps, TeamMovesProps } from "../session-props";
import { useDictation } from "./dictation";
import { sendTry, useTry } from "./own-word";
import { BigButton, Writer } from "./writer";

/** Says the word. The host can also reveal it, to read it out or to show it to one pupil. */
function Saying(props: RoundProps): JSX.Element {
  const { told, hasVoice, isSilent, speak } = useDictation(props, true);
  const [isShown, setShown] = useState(false);
  if (told.error !== undefined) return told.placeholder;
  return (
    <div class="saying centre">
      {hasVoice === false ? (
        <p class="note">{t`This device has no voice for these words, so say each one yourself.`}</p>
      ) : (
        <BigButton picture="🔊" run={speak}>{t`Say the word`}</BigButton>
      )}
      {isSilent && hasVoice !== false && (
        <p class="note">{t`This device has not spoken. Press the button, or say the word yourself.`}</p>
      )}
      {isShown ? (
        <p class="row">
          <strong lang={props.round.language} translate={false}>
            {told.value?.word}
          </strong>
          <Action focus run={() => setShown(false)}>{t`Hide the word`}</Action>
        </p>
      ) : (
        <Confirm
          question={t`Is this screen on the projector? Whoever can see it will see the word.`}
          answer={t`Show it`}
          run={() => setShown(true)}
        >{t`See the word`}</Confirm>
      )}
    </div>
  );
}

/** Says the current word, if the class is to hear it. */
export function Dictating(props: RoundProps): JSX.Element | null {
  const { view, round } = props;
  const isDue = view.isHost && view.prompt === "hear" && round.word === undefined;
  return isDue ? <Saying key={round.number} {...props} /> : null;
}

export function ProjectedWord({ round }: RoundProps): JSX.Element {
  const { number, word, starWord, language, clue } = round;
  const shown = word ?? starWord;
  if (shown) return <Word key={number} starWord={shown} language={language} />;
  return <p class="in-place-of-word">{clue ?? <span aria-hidden="true">👂</span>}</p>;
}

export function ProjectedClue(props: RoundProps): JSX.Element {
  const { word, starWord, clue } = props.round;
  return (
    <>
      {(word ?? starWord) && clue && <p class="clue">{clue}</p>}
      <Dictating {...props} />
    </>
  );
}

/** The host writes what a team calls out. */
export function TeamWriter(props: TeamMovesProps): JSX.Element {
  const { round, children } = props;
  const draft = useTry(props, `${round.number}`);
  const submit = async (): Promise<void> => {
    // Clear the draft, or Undo would put the wrong try back in the field.
    if ((await sendTry(props, draft)) === true) draft.set("");
  };
  return (
    <Writer round={round} draft={draft} submit={submit}>
      {children}
    </Writer>
  );
}
