import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "../ui/action";
import { sendOn } from "./send-on";
import { wasSentOn } from "./who";
import "./onward.css";

/** Outside a class: a player who is waiting follows the host into the next game. */
export function Onward({
  next,
  isWaiting,
}: {
  next: string | undefined;
  isWaiting: boolean;
}): JSX.Element | null {
  // One that the page found on opening is only offered, or Back could never return here.
  const [nextAtFirst] = useState(next);
  useEffect(() => {
    if (!next) return;
    // Whoever is on their way passes through the games that the others have left already.
    if (next === nextAtFirst && wasSentOn) sendOn(`/s/${next}`, "replace");
    else if (next !== nextAtFirst && isWaiting) sendOn(`/s/${next}`);
  }, [next, isWaiting]);
  if (!next) return null;
  return (
    <div class="row onward no-print">
      <span class="offer">
        <Action kind="primary" run={() => sendOn(`/s/${next}`)}>{t`Go on to the next game`}</Action>
      </span>
    </div>
  );
}
