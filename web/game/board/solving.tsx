import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#i18n";
import { LIMITS } from "../../../worker/common/limits";
import { places } from "../../../worker/common/places";
import { Action } from "../../ui/action";
import { AS_TYPED } from "../../ui/as-typed";
import { recall } from "../../ui/memory";
import type { ControlsProps } from "./keyboard";

/** As many as fit a line of the field on the smallest phone. */
const LETTERS_PER_LINE = 14;

/** "I know it!": the whole word, from the keys on the screen or typed, and sent as it stands. */
export function Solving({ round, play }: ControlsProps): JSX.Element {
  const { draft = "" } = play;
  const field = useRef<HTMLTextAreaElement>(null);
  // On a phone the focus would bring up a second keyboard, over the game's own.
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  useLayoutEffect(() => {
    if (hasKeyboard) field.current?.focus({ preventScroll: true });
    field.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const isOn = (controls: string): boolean =>
        target instanceof Element && target.matches(controls);
      if (event.isComposing || event.ctrlKey || event.metaKey) return;
      if (key === "Escape") play.editDraft();
      else if (key === "Enter" && !isOn(":is(button, a, select):not(.keyboard *)")) {
        event.preventDefault();
        play.solve();
      } else if (/^(\S|Backspace|Dead)$/u.test(key) && !recall().typingOff) field.current?.focus();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return (
    <>
      <textarea
        class="whole-word"
        aria-label={t`Enter the word`}
        placeholder={t`Enter the word`}
        lang={round.language}
        translate={false}
        {...AS_TYPED}
        enterkeyhint="done"
        rows={Math.ceil(draft.length / LETTERS_PER_LINE) || 1}
        maxLength={LIMITS.wordLength}
        ref={field}
        value={draft}
        onInput={({ currentTarget: { value } }) => play.editDraft(() => value)}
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
        focus={!hasKeyboard}
        disabled={!draft.trim()}
        run={play.solve}
      >{t`Check the word`}</Action>
      <Action kind="quiet" run={() => play.editDraft()}>{t`Cancel`}</Action>
    </>
  );
}
