import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { places, starsIn } from "#common/text/text";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { recall } from "../../ui/memory";
import { hasKeyboard, WordField } from "../board/word-field";
import type { ControlsProps } from "../session-props";
import { Keyboard } from "./keyboard";
import { LetterField } from "./letter-field";
import { isClassic } from "./message";

export function Controls(props: ControlsProps): JSX.Element {
  const { view, connection, round, play } = props;
  const giveUp = (): unknown =>
    connection.send({ type: "skip", round: round.number, by: view.you?.id });
  return (
    <>
      <Keyboard {...props} />
      {view.rules === "forgiving" && <MoreMoves {...props} />}
      {play.draft === undefined && (
        <div class="row entry">
          <LetterField play={play} isShown={isClassic(view) || recall().typingOff === true} />
          <Confirm
            question={t`It will count as not won.`}
            answer={t`Give up`}
            run={giveUp}
          >{t`Give up`}</Confirm>
        </div>
      )}
    </>
  );
}

/** "I know it!" and "Show a letter". */
export function MoreMoves(props: ControlsProps): JSX.Element {
  const { view, round, play } = props;
  const mayHint = round.incorrectCount + 1 < round.maxGuesses && starsIn(round.starWord) > 1;
  return (
    <div class="row more-moves">
      {play.draft !== undefined ? (
        <Solving {...props} />
      ) : (
        <>
          <Action run={() => play.editDraft(() => "")}>{t`I know it!`}</Action>
          {view.hints !== false && (
            <Action disabled={!mayHint} run={() => play.send({ type: "hint" })}>
              {t`Show a letter`} <small>{t`costs 1 miss`}</small>
            </Action>
          )}
        </>
      )}
    </div>
  );
}

/** "I know it!": the whole word, from the keys on the screen or typed, and sent as it stands. */
function Solving({ round, play }: ControlsProps): JSX.Element {
  const { draft = "" } = play;
  return (
    <>
      <WordField
        field={useRef(null)}
        language={round.language}
        text={draft}
        change={(text) => play.editDraft(() => text)}
        submit={play.solve}
        cancel={() => play.editDraft()}
      />
      <Action
        repeats
        label={t`Rub out a letter`}
        run={() => play.editDraft((text) => places(text).slice(0, -1).join(""))}
      >
        ⌫
      </Action>
      <Action
        kind="primary"
        focus={!hasKeyboard()}
        disabled={!draft.trim()}
        run={play.solve}
      >{t`Check the word`}</Action>
      <Action kind="quiet" run={() => play.editDraft()}>{t`Cancel`}</Action>
    </>
  );
}
