import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { catchFocus } from "./page";
import { messageOf } from "./problem";

const TOAST_MS = 6_000;
let toastTimer = 0;

export function toast(message: string): void {
  const element = document.getElementById("toast");
  if (!element) return;
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), TOAST_MS);
}

interface ActionProps {
  run(): unknown;
  kind?: "primary" | "quiet" | "danger";
  label?: string;
  focus?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that runs one job at a time, and says why if it fails. */
export function Action({ run, kind, label, focus, disabled, children }: ActionProps): JSX.Element {
  const busy = useRef(false);
  const click = async ({ detail }: MouseEvent): Promise<void> => {
    // The second half of a double click would land on whatever took this button's place.
    if (disabled || busy.current || detail > 1) return;
    busy.current = true;
    try {
      await run();
    } catch (error) {
      toast(messageOf(error));
    }
    busy.current = false;
  };
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      ref={focus ? catchFocus : undefined}
      aria-disabled={disabled}
      onClick={click}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}
