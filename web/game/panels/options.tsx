import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { Check } from "../../ui/fields";
import { recall, remember } from "../../ui/memory";
import { Rules } from "../board/rules";
import type { SessionProps } from "../session-props";
import { Players as UsualPlayers } from "./players";

export interface OptionsProps extends SessionProps {
  /** In place of the usual list. */
  Players?(props: SessionProps): JSX.Element;
}

function HostOptions({ Players = UsualPlayers, ...session }: OptionsProps): JSX.Element {
  const { view, connection, open } = session;
  const { locked, code } = view;
  const end = async (): Promise<void> => {
    const { finale } = await connection.send({ type: "end" });
    if (finale) session.close();
    else open("results");
  };
  const erase = async (): Promise<void> => {
    await api("delete", "/sessions/:code", { param: { code } });
    location.replace(view.class ? `/c/${view.class.code}` : "/");
  };
  return (
    <>
      <section class="card stack">
        <h2>Host controls</h2>
        {!view.ended && (
          <>
            <Action run={() => connection.send({ type: "lock", locked: !locked })}>
              {locked ? "Unlock the game" : "Lock the game"}
            </Action>
            <p class="small" role="status">
              {locked
                ? "Locked: nobody new can join."
                : `Anyone ${view.class ? "in the class" : "with the code"} can join.`}
            </p>
            <Confirm
              question="Nobody can play on afterwards. The results are kept."
              answer="End it"
              run={end}
            >
              End the game
            </Confirm>
          </>
        )}
        <Confirm
          question={`The game and its results${view.class ? ", and its column of the class’s marks," : ""} go for good. Saved files stay.`}
          answer="Delete it"
          run={erase}
        >
          Delete the game
        </Confirm>
      </section>
      <Players {...session} />
    </>
  );
}

export function Options(session: OptionsProps): JSX.Element {
  const [typingOff, setTypingOff] = useState(recall().typingOff === true);
  const allowTyping = (on: boolean): void => {
    remember({ typingOff: !on });
    setTypingOff(!on);
  };
  return (
    <>
      {session.view.isHost && <HostOptions {...session} />}
      <section class="card stack">
        <h2>Playing</h2>
        <Rules {...session.view} />
        <Check checked={!typingOff} change={allowTyping}>
          Guess by typing, without going to the field first
        </Check>
        <Check checked={session.sound.isOn} change={session.sound.set}>
          Play sounds
        </Check>
      </section>
    </>
  );
}
