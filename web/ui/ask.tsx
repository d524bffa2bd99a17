import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId } from "preact/hooks";
import { catchFocus } from "./page";
import "./ask.css";
import { Problem, useSubmit } from "./action";
import { useKept } from "./use-kept";

interface AskProps {
  /** The key under which the text is saved across a reload, until it is sent. */
  name: string;
  label: string;
  button: string;
  submit(value: string): unknown;
  focus?: boolean;
  initial?: string;
  field?: Pick<InputHTMLAttributes<HTMLInputElement>, "autocapitalize" | "placeholder" | "value">;
  typed?(value: string): void;
  children?: ComponentChildren;
}

/** One labelled field. Enter submits it, and a refusal is shown beneath. */
export function Ask({
  name,
  label,
  button,
  submit,
  focus,
  initial = "",
  field,
  typed,
  children,
}: AskProps): JSX.Element {
  const id = useId();
  const [answer = initial, setAnswer, forget] = useKept<string | undefined>(name, undefined);
  const { onSubmit, problem } = useSubmit(async () => {
    await submit(answer);
    forget();
  });
  return (
    <form class="ask" onSubmit={onSubmit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          {...AS_TYPED}
          aria-invalid={problem !== ""}
          ref={focus ? catchFocus : undefined}
          value={answer}
          {...field}
          onInput={({ currentTarget: { value } }) => {
            setAnswer(value);
            typed?.(value);
          }}
        />
        <button type="submit" class={focus ? "primary" : undefined}>
          {button}
        </button>
      </div>
      <Problem>{problem}</Problem>
      {children}
    </form>
  );
}

/**
 * Stops a phone from changing what is typed. `autoCorrect` needs its capital: the lowercase
 * property is a boolean, and would take "off" as true.
 */
export const AS_TYPED = {
  autocapitalize: "none",
  autocomplete: "off",
  autoCorrect: "off",
  spellcheck: false,
  writingsuggestions: "false",
  // Above the real limits, so that the server explains those, yet within one socket message.
  maxLength: 1_000,
} as const;
