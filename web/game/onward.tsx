import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "#i18n";
import type { View } from "../../worker/common/protocol";
import { Action } from "../ui/action";
import { useRememberedClass } from "./class/remembered";
import { sendOn } from "./send-on";

interface OnwardProps {
  view: View;
  isWaiting: boolean;
  /** The next game as the page found it on opening. That one is only offered, or Back could never return. */
  nextAtFirst: string | undefined;
}

/** A player who is waiting follows the host into the next game. */
export function Onward({ view, isWaiting, nextAtFirst }: OnwardProps): JSX.Element {
  const { next, class: ofClass } = view;
  useRememberedClass(ofClass);
  const follow = (): void => sendOn(`/s/${next}`);
  useEffect(() => {
    if (next && next !== nextAtFirst && isWaiting) follow();
  }, [next, isWaiting]);
  return (
    <div class="row onward no-print">
      {next && <Action kind="primary" run={follow}>{t`Go on to the next game`}</Action>}
      {ofClass && (
        <Action
          kind="quiet"
          run={() => sendOn(`/c/${ofClass.code}`)}
        >{t`Back to ${ofClass.name}`}</Action>
      )}
    </div>
  );
}
