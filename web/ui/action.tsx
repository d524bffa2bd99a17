import type { ComponentChildren, JSX } from "preact";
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

/** Runs one job at a time, and shows on `button` that it is under way. */
export async function whileBusy(
  button: Element | null,
  job: () => unknown,
  failed: (message: string) => void,
): Promise<void> {
  if (!button || button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await job();
  } catch (error) {
    failed(messageOf(error));
  }
  button.removeAttribute("aria-busy");
}

/** A button that says why if its job fails. */
export function Action({ run, kind, label, focus, disabled, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      ref={focus ? catchFocus : undefined}
      aria-disabled={disabled}
      // The second half of a double click would land on whatever took this button's place.
      onClick={({ detail, currentTarget }) =>
        disabled || detail > 1 || whileBusy(currentTarget, run, toast)
      }
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}
