import type { ComponentChildren, JSX } from "preact";
import { catchFocus } from "./page";
import { messageOf } from "./problem";
import { toast } from "./toast";

interface ActionProps {
  run(): unknown;
  kind?: "primary" | "quiet" | "danger";
  label?: string;
  focus?: boolean;
  disabled?: boolean;
  /** Each quick tap counts, even while the last is under way. */
  repeats?: boolean;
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
  // Why the last try failed must not outlast this one.
  toast("");
  try {
    await job();
  } catch (error) {
    failed(messageOf(error));
  }
  button.removeAttribute("aria-busy");
}

/** A button that says why if its job fails. */
export function Action({
  run,
  kind,
  label,
  focus,
  disabled,
  repeats,
  children,
}: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      ref={focus ? catchFocus : undefined}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={({ currentTarget }) =>
        disabled || (repeats ? run() : whileBusy(currentTarget, run, toast))
      }
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}
