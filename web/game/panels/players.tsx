import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command, Named, PlayerView, RemovedView } from "#common/protocol/views";
import { t } from "#i18n";
import { Trans } from "#trans";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Select } from "../../ui/fields";
import { toast } from "../../ui/toast";
import { useKept } from "../../ui/use-kept";
import type { SessionProps } from "../session-props";

type LineProps<Player = Named> = SessionProps & { player: Player };

/** The command removes the line with the focused button, so the heading takes the focus. */
async function sendAndSay(
  { connection }: SessionProps,
  command: Command,
  done: string,
): Promise<void> {
  await connection.send(command);
  toast(done);
  document.querySelector<HTMLElement>("#players")?.focus({ preventScroll: true });
}

function Merge({ player, others, ...session }: LineProps & { others: Named[] }): JSX.Element {
  const [into, setInto] = useKept<number | undefined>(`merge ${player.id}`, undefined);
  const real = others.find(({ id }) => id === into);
  const options = others.map(({ id, name }): [number, string] => [id, name]);
  const merge = ({ id, name }: Named): unknown =>
    sendAndSay(
      session,
      { type: "merge", player: player.id, into: id },
      t`${player.name} is merged into ${name}.`,
    );
  return (
    <>
      <Select<number | undefined>
        label={t`Who is ${player.name} really?`}
        value={real?.id}
        options={[[undefined, t`Choose a player…`], ...options]}
        change={(id) => setInto(id)}
      />
      {real && (
        <>
          <p>{t`${player.name}’s results and device become ${real.name}’s, and the board that has got further goes on. This cannot be undone.`}</p>
          <Action kind="danger" run={() => merge(real)}>{t`Merge into ${real.name}`}</Action>
        </>
      )}
    </>
  );
}

function Line({ children, ...props }: LineProps & { children: ComponentChildren }): JSX.Element {
  const { view, connection, player } = props;
  const { id, name } = player;
  const [step, setStep] = useKept<"rename" | "merge" | "back" | undefined>(
    `player ${id}`,
    undefined,
  );
  const others = (view.players ?? []).filter((other) => other.id !== id);
  const rename = async (name: string): Promise<void> => {
    await connection.send({ type: "rename", player: id, name });
    setStep("back");
  };
  if (step === "rename" || step === "merge") {
    return (
      <li>
        <div class="stack editing">
          {step === "rename" ? (
            <Ask
              name={`name ${id}`}
              label={t`New name for ${name}`}
              button={t`Rename`}
              focus
              submit={rename}
            />
          ) : (
            <Merge {...props} others={others} />
          )}
          <Action
            kind="quiet"
            focus={step === "merge"}
            run={() => setStep("back")}
          >{t`Cancel`}</Action>
        </div>
      </li>
    );
  }
  return (
    <li>
      <strong>{name}</strong>
      <div class="row">
        {!view.class && (
          <Action
            kind="quiet"
            label={t`Rename ${name}`}
            focus={step === "back"}
            run={() => setStep("rename")}
          >{t`Rename`}</Action>
        )}
        {others.length > 0 && !view.class && (
          <Action
            kind="quiet"
            label={t`Merge ${name}`}
            run={() => setStep("merge")}
          >{t`Merge`}</Action>
        )}
        {children}
      </div>
    </li>
  );
}

function Present(props: LineProps<PlayerView>): JSX.Element {
  const { id, name, personalCode } = props.player;
  const [codeShown, setCodeShown] = useState(false);
  const remove = (block: boolean): unknown =>
    sendAndSay(props, { type: "remove", player: id, block }, t`${name} is removed.`);
  return (
    <Line {...props}>
      {personalCode && (
        <Action kind="quiet" run={() => setCodeShown(!codeShown)}>
          {codeShown ? personalCode : t`Show code`}
        </Action>
      )}
      <Confirm
        label={t`Remove ${name}`}
        question={t`${name}’s finished words stay in the results. Their device can join again, unless you block it.`}
        answer={t`Remove`}
        run={() => remove(false)}
        other={
          <Action kind="danger" run={() => remove(true)}>{t`Remove and block the device`}</Action>
        }
      >{t`Remove`}</Confirm>
    </Line>
  );
}

function Removed(props: LineProps<RemovedView>): JSX.Element {
  const { id, name, blocked } = props.player;
  const unblock = (): unknown =>
    sendAndSay(props, { type: "unblock", player: id }, t`${name}’s device can join again.`);
  return (
    <Line {...props}>
      {blocked && (
        <Action
          kind="quiet"
          label={t`Let the device back: ${name}`}
          run={unblock}
        >{t`Let the device back`}</Action>
      )}
    </Line>
  );
}

export function Players(session: SessionProps): JSX.Element {
  const { players = [], removed = [] } = session.view;
  return (
    <section class="card stack">
      <h2 id="players" tabIndex={-1}>{t`Players`}</h2>
      {session.view.class && (
        <p class="small">
          <Trans>
            Names and personal codes are on{" "}
            <a href={`/c/${session.view.class.code}`}>the class’s page</a>.
          </Trans>
        </p>
      )}
      {players.length === 0 && <p>{t`Nobody is in the game.`}</p>}
      <ul class="lines">
        {players.map((player) => (
          <Present key={player.id} {...session} player={player} />
        ))}
      </ul>
      {removed.length > 0 && (
        <>
          <h2>{t`Removed`}</h2>
          <ul class="lines">
            {removed.map((player) => (
              <Removed key={player.id} {...session} player={player} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
