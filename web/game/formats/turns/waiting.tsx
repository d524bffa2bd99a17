// For players of turns who are waiting: in the queue, for a set word, or for the podium.

import type { JSX } from "preact";
import { IDLE_SECONDS } from "#common/protocol/limits";
import type { RoundView } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { Confirm } from "../../../ui/confirm";
import { catchFocus } from "../../../ui/page";
import { someOf } from "../../../ui/wording";
import { Outcome } from "../../board/outcome";
import type { SessionProps } from "../../session-props";
import { WordIsReady } from "../../set-word/word-is-ready";
import { Skipped, useMaySkip } from "../../skip";

const NAMES_SHOWN = 4;

function TakeBack({ view, connection }: SessionProps<"turns">): JSX.Element {
  const takeBack = (): unknown => connection.send({ type: "take-back" });
  return view.turns.setWord?.mine ? (
    <Action kind="quiet" run={takeBack}>{t`Take it back`}</Action>
  ) : (
    <Confirm
      question={t`Someone else set this word. It will never be played.`}
      answer={t`Drop it`}
      run={takeBack}
    >{t`Drop it`}</Confirm>
  );
}

export function WordWaits(session: SessionProps<"turns">): JSX.Element {
  const { isHost, turns } = session.view;
  const { mine, handedOver, from } = turns.setWord ?? {};
  const where = mine
    ? t`It is played on this device, or on one that is linked to it.`
    : t`It is played on the device that set it.`;
  return (
    <>
      <p class="note">
        {from
          ? t`A secret word from ${from} is waiting for the next player.`
          : t`A secret word is waiting for the next player.`}{" "}
        {handedOver && where}
      </p>
      {(mine || isHost) && <TakeBack {...session} />}
    </>
  );
}

/** Replaces "Do you want to play?" for the setter, whose Yes would start a different word. */
export function WordIsSet(session: SessionProps<"turns"> & { yes(): void }): JSX.Element {
  const { view, connection, yes } = session;
  return (
    <WordIsReady
      code={view.code}
      note={t`It goes to the next player who has the link.`}
      handOver={() => connection.send({ type: "hand-over" }).then(yes)}
    >
      <TakeBack {...session} />
    </WordIsReady>
  );
}

/** How this browser's last round ended, shown while the next player has the board. */
export function Earlier({ round }: { round: RoundView }): JSX.Element {
  return (
    <div>
      <h2 class="small">{t`Your round`}</h2>
      <Outcome round={round} />
      <Skipped {...round} />
    </div>
  );
}

export function Queued({ view, connection }: SessionProps<"turns">): JSX.Element {
  const { awaitsWord, place } = view.turns;
  return (
    <>
      <p class="note" role="alert">
        {awaitsWord
          ? t`${view.round?.name} can now set a word for you.`
          : t`You are number ${place} in the queue.`}
      </p>
      <div class="row">
        {awaitsWord && (
          <Action
            run={() => connection.send({ type: "play", name: awaitsWord })}
          >{t`Take a word from the list`}</Action>
        )}
        <Action
          kind="quiet"
          focus
          run={() => connection.send({ type: "leave" })}
        >{t`Leave the queue`}</Action>
      </div>
    </>
  );
}

/** For those who have had all their words, while the podium waits for someone who has not. */
export function WaitingForOthers({ view, connection }: SessionProps<"turns">): JSX.Element {
  const names = someOf(view.turns.waitsFor ?? [], NAMES_SHOWN);
  return (
    <>
      <h2 tabIndex={-1} ref={catchFocus}>{t`The podium is waiting for ${names}.`}</h2>
      {useMaySkip(view, view.turns.skippableIn) ? (
        <Action
          kind="primary"
          run={() => connection.send({ type: "skip", round: view.round?.number })}
        >{t`Stop waiting`}</Action>
      ) : (
        <p class="small">{t`If nobody plays for ${IDLE_SECONDS} seconds, you can stop waiting.`}</p>
      )}
    </>
  );
}
