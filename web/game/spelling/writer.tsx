import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "#common/protocol/limits";
import type { RoundView } from "#common/protocol/views";
import { LATIN } from "#common/text/text";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { admitGuess } from "../board/typing";
import { spelledOut } from "../board/word";
import { WordField } from "../board/word-field";
import type { TryDraft } from "./draft";
import "../board/controls.css";
import "./spelling.css";

/** With more, a phone has eight keys to a row. */
const FEW_KEYS = 28;
/** The space and backspace keys together are as wide as this many letters. */
const WIDE_KEYS = 5;

interface WriterProps {
  round: RoundView;
  draft: TryDraft;
  label?: string;
  submit(): unknown;
  /** More buttons, beside the field. */
  children?: ComponentChildren;
}

/** A field for the whole word, and keys that are the same whatever the word. */
export function Writer({ round, draft, label, submit, children }: WriterProps): JSX.Element {
  const { language } = round;
  const field = useRef<HTMLTextAreaElement>(null);
  const [isShifted, setShifted] = useState(false);
  const { extraKeys = [] } = round;
  const digits = extraKeys.includes("digits") ? "1234567890" : "";
  const keys = [...(round.keys ?? LATIN).replace("σ", "σς"), "'", "-", ...digits];
  const keyCount = keys.length + Number(extraKeys.includes("shift"));
  const shifted = (text: string): string =>
    isShifted && text !== "ß" ? text.toLocaleUpperCase(language) : text;
  // Letters that were meant for the last word must not become a try at this one.
  const change = (text: string): void => draft.set(admitGuess(round.number) ? text : draft.text);
  /** Puts text at the caret. With none, it rubs out what is before it. */
  const write = (text: string): void => {
    const input = field.current;
    if (!input || (text && input.value.length >= LIMITS.wordLength)) return;
    // Setting the selection of a field that lacks the focus would give it the focus, on iOS.
    const hasCaret = document.activeElement === input;
    const { value } = input;
    const [from, to] = hasCaret
      ? [input.selectionStart, input.selectionEnd]
      : [value.length, value.length];
    const start = value.slice(0, text || from < to ? from : Math.max(0, from - 1)) + text;
    input.value = start + value.slice(to);
    if (hasCaret) input.setSelectionRange(start.length, start.length);
    setShifted(false);
    change(input.value);
  };
  const check = (): unknown => {
    // This counts as typing, so `useQuiet` keeps the next button from a second Enter.
    admitGuess(round.number);
    return draft.text && submit();
  };
  const key = (text: string, shown: string, label?: string, kind?: string): JSX.Element => (
    <button
      key={text}
      type="button"
      class={kind}
      lang={label ? undefined : language}
      aria-label={label}
      data-repeats
      // The field keeps the focus, so that typing can go on after an accent is tapped.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => write(shifted(text))}
    >
      {shifted(shown)}
    </button>
  );
  return (
    <>
      <div class="row moves writing">
        <WordField
          {...{ field, language, label }}
          describedBy="caption prompt"
          text={draft.text}
          change={change}
          submit={check}
        />
        <Action kind="primary" label={t`Check the word`} disabled={!draft.text} run={check}>
          ✓
        </Action>
        {children}
      </div>
      <fieldset
        class={keyCount > FEW_KEYS ? "keyboard writer many" : "keyboard writer"}
        aria-label={t`Keyboard`}
        translate={false}
        style={{ "--half": Math.ceil((keyCount + WIDE_KEYS) / 2) }}
      >
        {keys.map((each) => key(each, each, /\p{L}/u.test(each) ? undefined : spelledOut(each)))}
        {extraKeys.includes("shift") && (
          <button
            type="button"
            class="shift-key"
            aria-label={t`Capital letter`}
            aria-pressed={isShifted}
            data-repeats
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setShifted(!isShifted)}
          >
            ⇧
          </button>
        )}
        {key(" ", "␣", spelledOut(" "), "space-key")}
        {key("", "⌫", t`Rub out a letter`, "rub-key")}
        <p class="unseen" aria-live="polite">
          {document.activeElement === field.current ? "" : spelledOut(draft.text)}
        </p>
      </fieldset>
    </>
  );
}

interface BigButtonProps {
  picture: string;
  isNext?: boolean;
  focus?: boolean;
  run(): unknown;
  children: string;
}

/** Its picture says what it does, to a child who cannot read. */
export function BigButton({ picture, isNext, focus, run, children }: BigButtonProps): JSX.Element {
  return (
    <div class="big-button">
      <Action kind={isNext ? "primary" : undefined} focus={focus} run={run}>
        <span aria-hidden="true">{picture}</span>
        <span>{children}</span>
      </Action>
    </div>
  );
}
