import type { JSX } from "preact";
import { t } from "#i18n";
import { AS_TYPED } from "../../ui/as-typed";
import { Confirm } from "../../ui/confirm";
import type { ControlsProps } from "../session-props";
import { Keyboard } from "./keyboard";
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
        <form
          class="row entry"
          onSubmit={(event) => {
            event.preventDefault();
            play.press(String(new FormData(event.currentTarget).get("letter")));
            event.currentTarget.reset();
          }}
        >
          <label for="letter">{t`Enter a letter`}</label>
          <input id="letter" name="letter" {...AS_TYPED} />
          <button type="submit">{t`Guess`}</button>
          <Confirm
            question={t`It will count as not won.`}
            answer={t`Give up`}
            run={giveUp}
          >{t`Give up`}</Confirm>
        </form>
      )}
    </>
  );
}
