import type { JSX } from "preact";
import { Action } from "../../ui/action";
import "./spelling.css";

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
