import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "#i18n";
import { starsIn } from "../../../worker/common/places";
import { Action } from "../../ui/action";
import type { ControlsProps } from "./keyboard";

export function Solving({ round, play }: ControlsProps): JSX.Element {
  const rubOut = (): void => play.editDraft((letters) => letters.slice(0, -1));
  useLayoutEffect(() => {
    const listen = ({ key, target }: KeyboardEvent): void => {
      if (key === "Backspace") rubOut();
      if (key === "Escape") play.editDraft();
      if (key === "Enter" && !(target instanceof Element && target.matches("button, a")))
        play.solve();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return (
    <>
      <Action label={t`Rub out a letter`} run={rubOut}>
        ⌫
      </Action>
      <Action
        kind="primary"
        focus
        disabled={play.draft?.length !== starsIn(round.starWord)}
        run={play.solve}
      >{t`Check the word`}</Action>
      <Action kind="quiet" run={() => play.editDraft()}>{t`Cancel`}</Action>
    </>
  );
}
