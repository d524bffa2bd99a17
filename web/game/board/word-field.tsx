import type { JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "#common/protocol/limits";
import { t } from "#i18n";
import { AS_TYPED } from "../../ui/ask";
import { recall } from "../../ui/memory";
import { useListener } from "../../ui/use-events";

/** As many as fit a line of the field on the smallest phone. */
const LETTERS_PER_LINE = 14;

/** With a mouse there is likely to be a physical keyboard too. */
export function hasKeyboard(): boolean {
  return matchMedia("(pointer: fine)").matches;
}

interface WordFieldProps {
  field: RefObject<HTMLTextAreaElement | null>;
  language: string;
  label?: string;
  describedBy?: string;
  text: string;
  change(text: string): void;
  submit(): void;
  cancel?(): void;
}

/** A whole word as it is being written. Typing goes into it, wherever the focus is. */
export function WordField({
  field,
  language,
  label = t`Enter the word`,
  describedBy,
  text,
  change,
  submit,
  cancel,
}: WordFieldProps): JSX.Element {
  useLayoutEffect(() => {
    if (hasKeyboard()) field.current?.focus({ preventScroll: true });
    field.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  useListener("keydown", (event) => {
    const { key, target } = event;
    const isOn = (controls: string): boolean =>
      target instanceof Element && target.matches(controls);
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (key === "Escape") cancel?.();
    else if (key === "Enter" && !isOn(":is(button, a, select):not(.keyboard *)")) {
      event.preventDefault();
      if (!event.repeat) submit();
    } else if (/^(\S|Backspace|Dead)$/u.test(key) && !recall().typingOff) field.current?.focus();
  });
  return (
    <textarea
      class="whole-word"
      aria-label={label}
      aria-describedby={describedBy}
      placeholder={label}
      lang={language}
      translate={false}
      {...AS_TYPED}
      // The system's keyboard would cover ours, and offer the spelling. A physical one still types.
      inputMode="none"
      enterkeyhint="done"
      rows={Math.ceil(text.length / LETTERS_PER_LINE) || 1}
      maxLength={LIMITS.wordLength}
      ref={field}
      value={text}
      onInput={({ currentTarget: { value } }) => change(value)}
    />
  );
}
