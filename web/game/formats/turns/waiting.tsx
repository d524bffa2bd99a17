// What only those who wait for another player see.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IDLE_SECONDS } from "../../../../worker/common/limits";
import type { RoundView, View } from "../../../../worker/common/protocol";
import { Action } from "../../../ui/action";
import { Confirm } from "../../../ui/confirm";
import { catchFocus } from "../../../ui/page";
import type { SessionProps } from "../../session-props";

export function TakeBack({ view, connection }: SessionProps<"turns">): JSX.Element {
  return (
    <Action kind="quiet" run={() => connection.send({ type: "take-back" })}>
      {view.turns.setWord?.mine ? "Take it back" : "Drop it"}
    </Action>
  );
}

/** In place of the question, since a Yes on the setter's device would pass the word by. */
export function WordIsSet({
  yes,
  ...session
}: SessionProps<"turns"> & { yes(): void }): JSX.Element {
  const { connection, open } = session;
  return (
    <div class="stack">
      <h2 tabIndex={-1} ref={catchFocus}>
        Your word is ready
      </h2>
      <p>It goes to the next player on another device, or on this one if you hand it over.</p>
      <div class="row">
        <Action kind="primary" run={() => connection.send({ type: "hand-over" }).then(yes)}>
          Hand over this device
        </Action>
        <Action run={() => open("invite")}>Send the link</Action>
        <TakeBack {...session} />
      </div>
    </div>
  );
}

export function Queued({ view, connection }: SessionProps<"turns">): JSX.Element {
  const { awaitsWord } = view.turns;
  return (
    <div class="row">
      {awaitsWord && (
        <Action run={() => connection.send({ type: "play", name: awaitsWord })}>
          Take a word from the list
        </Action>
      )}
      <Action kind="quiet" focus run={() => connection.send({ type: "leave" })}>
        Leave the queue
      </Action>
    </div>
  );
}

export function Skip({
  view,
  connection,
  round,
}: SessionProps<"turns"> & { round: RoundView }): JSX.Element | null {
  const wait = view.turns.skippableIn;
  const [waited, setWaited] = useState<View>();
  useEffect(() => {
    const timer = wait ? setTimeout(() => setWaited(view), wait) : 0;
    return () => clearTimeout(timer);
  }, [view, wait]);
  if (wait === null) return null;
  if (wait > 0 && waited !== view) {
    return (
      <p class="small">
        If {round.name} makes no guess for {IDLE_SECONDS} seconds, you can skip their turn.
      </p>
    );
  }
  return (
    <Confirm
      key={round.number}
      question={`It will count as not won for ${round.name}.`}
      answer="Skip it"
      run={() => connection.send({ type: "skip", round: round.number })}
    >
      Skip {round.name}’s turn
    </Confirm>
  );
}
