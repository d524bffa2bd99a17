import type { JSX } from "preact";
import { t } from "#i18n";
import { Confirm } from "../../ui/confirm";
import { recall } from "../../ui/memory";
import type { ControlsProps } from "../session-props";
import { Keyboard } from "./keyboard";
import { LetterField } from "./letter-field";
import { isClassic } from "./message";
import { MoreMoves } from "./more-moves";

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
          <LetterField
            press={play.press}
            isShown={isClassic(view) || recall().typingOff === true}
          />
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
