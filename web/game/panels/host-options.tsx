import type { JSX } from "preact";
import { t } from "#i18n";
import { gameApi } from "../../net/api";
import { unlessGone } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import type { SessionProps } from "../session-props";
import { Players as UsualPlayers } from "./players";

export function HostOptions(session: SessionProps): JSX.Element {
  const { view, connection, open } = session;
  const { Players = UsualPlayers } = session.format;
  const { locked, code } = view;
  const end = async (): Promise<void> => {
    const { finale } = await connection.send({ type: "end" });
    if (finale) session.close();
    else open("results");
  };
  const erase = async (): Promise<void> => {
    await gameApi.$delete({ param: { code } }).catch(unlessGone);
    location.replace(view.class ? `/c/${view.class.code}` : "/");
  };
  return (
    <>
      <section class="card stack">
        <h2>{t`Host controls`}</h2>
        {!view.ended && (
          <>
            <Action run={() => connection.send({ type: "lock", locked: !locked })}>
              {locked ? t`Unlock the game` : t`Lock the game`}
            </Action>
            <p class="small" role="status">
              {locked
                ? view.format === "challenge"
                  ? t`Locked: only the first to take each side can play it.`
                  : t`Locked: nobody new can join.`
                : view.class
                  ? t`Anyone in the class can join.`
                  : t`Anyone with the code can join.`}
            </p>
            {view.format !== "challenge" && (
              <Confirm
                question={t`Nobody can play on afterwards. The results are kept.`}
                answer={t`End it`}
                run={end}
              >{t`End the game`}</Confirm>
            )}
          </>
        )}
        <Confirm
          question={
            view.class
              ? t`The game and its results, and its column of the class’s marks, go for good. Saved files stay.`
              : t`The game and its results go for good. Saved files stay.`
          }
          answer={t`Delete it`}
          run={erase}
        >{t`Delete the game`}</Confirm>
      </section>
      <Players {...session} />
    </>
  );
}
