// Going on without a player who has stopped.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IDLE_SECONDS } from "#common/protocol/limits";
import type { RoundView, Stop, View } from "#common/protocol/views";
import { t } from "#i18n";
import { Confirm } from "../ui/confirm";
import { useTimeout } from "../ui/use-events";
import type { RoundProps } from "./session-props";

/** True after `wait` milliseconds with no new view. Null if this browser may not skip at all. */
export function useMaySkip(view: View, wait: number | null): boolean | null {
  const [waited, setWaited] = useState<View>();
  useTimeout(wait, () => setWaited(view), view);
  return wait === null ? null : wait === 0 || waited === view;
}

export function Skip({
  view,
  connection,
  round,
  wait,
}: RoundProps & { wait: number | null }): JSX.Element | null {
  const maySkip = useMaySkip(view, wait);
  const { name } = round;
  if (maySkip === null) return null;
  if (!maySkip)
    return !name ? null : (
      <p class="small">{t`If ${name} makes no guess for ${IDLE_SECONDS} seconds, you can skip their turn.`}</p>
    );
  return (
    <Confirm
      key={round.number}
      question={name ? t`It will count as not won for ${name}.` : t`It will count as not won.`}
      answer={t`Skip it`}
      run={() => connection.send({ type: "skip", round: round.number })}
    >
      {name ? t`Skip ${name}’s turn` : t`Stop waiting`}
    </Confirm>
  );
}

const SKIPPED: Partial<Record<Stop, string>> = {
  skippedByHost: t`The host skipped this turn.`,
  skippedAsIdle: t`This turn was skipped after a minute with no guess.`,
};

export function Skipped({ stop }: RoundView): JSX.Element | null {
  const why = stop && SKIPPED[stop];
  return why ? <p role="status">{why}</p> : null;
}
