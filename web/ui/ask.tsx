import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { whileBusy } from "./action";
import { AS_TYPED } from "./as-typed";
import { catchFocus } from "./page";
import { forgetTyped, useTyped } from "./use-typed";
import "./ask.css";

interface AskProps {
  label: string;
  button: string;
  submit(value: string): unknown;
  focus?: boolean;
  /** A name for the answer to be kept under until it is sent. A secret has none. */
  keptAs?: string;
  field?: Pick<
    InputHTMLAttributes<HTMLInputElement>,
    "autocapitalize" | "placeholder" | "defaultValue" | "value" | "onInput"
  >;
  children?: ComponentChildren;
}

/** One labelled field. Enter submits it, and a refusal is shown beneath. */
export function Ask({
  label,
  button,
  submit,
  focus,
  keptAs,
  field,
  children,
}: AskProps): JSX.Element {
  const id = useId();
  const [problem, setProblem] = useState("");
  const [kept, keep] = useTyped(`${keptAs}`, field?.defaultValue);
  const send = (form: HTMLFormElement): void => {
    setProblem("");
    const answer = String(new FormData(form).get("answer"));
    whileBusy(
      form.querySelector("button"),
      async () => {
        await submit(answer);
        if (keptAs) forgetTyped(keptAs);
      },
      setProblem,
    );
  };
  return (
    <form
      class="ask"
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
    >
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          name="answer"
          {...AS_TYPED}
          aria-invalid={problem !== ""}
          ref={focus ? catchFocus : undefined}
          {...field}
          defaultValue={kept}
          {...(keptAs && { onInput: ({ currentTarget: { value } }) => keep(() => value) })}
        />
        <button type="submit" class={focus ? "primary" : undefined}>
          {button}
        </button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {children}
    </form>
  );
}
