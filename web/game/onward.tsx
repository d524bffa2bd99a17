import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../ui/action";

import { sendOn, wasSentOn } from "./who";
import "./onward.css";

/**
 * The code of the host's next game, outside a class. A player who is only waiting is moved to it.
 */
function useNextGame(view: View, isWaiting: boolean): string | undefined {
  const next = view.class || view.isHost ? undefined : view.next;
  // A next game that existed when the page opened is only offered, or Back could never return here.
  const [nextAtFirst] = useState(next);
  useEffect(() => {
    if (!next) return;
    // A player who was just sent here has missed this game too, so send them straight on.
    if (next === nextAtFirst && wasSentOn) sendOn(`/s/${next}`, "replace");
    else if (next !== nextAtFirst && isWaiting) sendOn(`/s/${next}`);
  }, [next, isWaiting]);
  return next;
}

export interface OnwardProps {
  view: View;
  isWaiting: boolean;
  isMyTurn: boolean;
  children: ComponentChildren;
}

/** Adds the button that leads to another game. During a word it comes after the board, so that no key moves. */
export function Offering({
  offer,
  isMyTurn,
  children,
}: Pick<OnwardProps, "isMyTurn" | "children"> & { offer: ComponentChildren }): JSX.Element {
  return (
    <>
      {!isMyTurn && offer}
      {children}
      {isMyTurn && offer}
    </>
  );
}

export function Onward({ view, isWaiting, ...board }: OnwardProps): JSX.Element {
  const next = useNextGame(view, isWaiting);
  const offer = next && (
    <div class="row onward no-print">
      <Action kind="primary" run={() => sendOn(`/s/${next}`)}>{t`Go on to the next game`}</Action>
    </div>
  );
  return <Offering {...board} offer={offer} />;
}
