import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../ui/action";
import { sendOn, wasSentOn } from "./who";
import "./onward.css";

export interface OnwardProps {
  view: View;
  isWaiting?: boolean;
  isMyTurn: boolean;
  children: ComponentChildren;
}

type OfferingProps = Pick<OnwardProps, "isMyTurn" | "children"> & { offer: ComponentChildren };

/** Adds a button to another game. During a word it comes after the board, so that no key moves. */
export function Offering({ offer, isMyTurn, children }: OfferingProps): JSX.Element {
  return (
    <>
      {!isMyTurn && offer}
      {children}
      {isMyTurn && offer}
    </>
  );
}

/** Outside a class: offers the host's next game, and moves a player who is only waiting to it. */
export function Onward({ view, isWaiting, ...board }: OnwardProps): JSX.Element {
  const next = view.isHost ? undefined : view.next;
  // A next game that existed when the page opened is only offered, or Back could never return here.
  const [nextAtFirst] = useState(next);
  useEffect(() => {
    if (!next) return;
    // A player who was just sent here has missed this game too, so send them straight on.
    if (next === nextAtFirst && wasSentOn) sendOn(`/s/${next}`, "replace");
    else if (next !== nextAtFirst && isWaiting) sendOn(`/s/${next}`);
  }, [next, isWaiting]);
  const offer = next && (
    <div class="row onward no-print">
      <Action kind="primary" run={() => sendOn(`/s/${next}`)}>{t`Go on to the next game`}</Action>
    </div>
  );
  return <Offering {...board} offer={offer} />;
}
