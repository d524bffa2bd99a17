import type { ComponentChildren, JSX } from "preact";
import "./progress.css";

interface ProgressProps {
  value: number | undefined;
  max: number;
  children: ComponentChildren;
}

export function Progress({ value, max, children }: ProgressProps): JSX.Element {
  return (
    <label class="progress">
      {children}
      <progress max={max} value={value} />
    </label>
  );
}
