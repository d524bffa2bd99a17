import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Check } from "../../ui/fields";
import { joinedExcept, recall, remember } from "../../ui/memory";
import { Rules } from "../board/rules";
import type { SessionProps } from "../session-props";

function PlayerLine({ connection, player }: SessionProps & { player: PlayerView }): JSX.Element {
  const { id, name, personalCode } = player;
  const [renaming, setRenaming] = useState<boolean>();
  const [codeShown, setCodeShown] = useState(false);
  const rename = async (name: string): Promise<void> => {
    await connection.send({ type: "rename", player: id, name });
    setRenaming(false);
  };
  const remove = async (): Promise<void> => {
    await connection.send({ type: "remove", player: id });
    document.querySelector("h1")?.focus();
  };
  if (renaming) {
    return (
      <li>
        <Ask label={`New name for ${name}`} button="Rename" focus submit={rename} />
        <Action kind="quiet" run={() => setRenaming(false)}>
          Cancel
        </Action>
      </li>
    );
  }
  return (
    <li>
      <strong>{name}</strong>
      <div class="row">
        {personalCode && (
          <Action kind="quiet" run={() => setCodeShown(!codeShown)}>
            {codeShown ? personalCode : "Show code"}
          </Action>
        )}
        <Action
          kind="quiet"
          label={`Rename ${name}`}
          focus={renaming === false}
          run={() => setRenaming(true)}
        >
          Rename
        </Action>
        <Confirm
          label={`Remove ${name}`}
          question={`${name} will not be able to join again from that device. Their finished words stay in the results under this name, so rename them first if need be.`}
          answer="Remove"
          run={remove}
        >
          Remove
        </Confirm>
      </div>
    </li>
  );
}

function HostOptions(session: SessionProps): JSX.Element {
  const { view, connection, open } = session;
  const { players = [], locked, code } = view;
  const end = async (): Promise<void> => {
    await connection.send({ type: "end" });
    open("results");
  };
  const erase = async (): Promise<void> => {
    await api("delete", "/sessions/:code", { param: { code } });
    remember({ joined: joinedExcept(code) });
    location.replace("/");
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
              {locked ? "Locked: nobody new can join." : "Anyone with the code can join."}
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
          question="The game and its results go for good. Saved files stay."
          answer="Delete it"
          run={erase}
        >
          Delete the game
        </Confirm>
      </section>
      <section class="card stack">
        <h2>Players</h2>
        {players.length === 0 && <p>Nobody has joined yet.</p>}
        <ul class="lines">
          {players.map((player) => (
            <PlayerLine key={player.id} {...session} player={player} />
          ))}
        </ul>
      </section>
    </>
  );
}

export function Options(session: SessionProps): JSX.Element {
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
      </section>
    </>
  );
}
