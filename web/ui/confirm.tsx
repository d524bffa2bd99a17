import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "./action";
import "./confirm.css";

interface ConfirmProps {
  question: string;
  answer: string;
  label?: string;
  run(): unknown;
  /** A second way to go ahead. */
  other?: ComponentChildren;
  children: ComponentChildren;
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** A button for what cannot be undone. It asks first, in place. */
export function Confirm({
  question,
  answer,
  label,
  run,
  other,
  children,
}: ConfirmProps): JSX.Element {
  const [state, setState] = useState<"fresh" | "asking" | "asked">("fresh");
  if (state !== "asking") {
    return (
      <Action kind="quiet" label={label} focus={state === "asked"} run={() => setState("asking")}>
        {children}
      </Action>
    );
  }
  const confirm = async (): Promise<void> => {
    await run();
    setState("asked");
  };
  return (
    <div class="confirm" ref={bringIntoView}>
      <p role="alert">{question}</p>
      <div class="row">
        <Action focus run={() => setState("asked")}>{t`Cancel`}</Action>
        <Action kind="danger" run={confirm}>
          {answer}
        </Action>
        {other}
      </div>
    </div>
  );
}
