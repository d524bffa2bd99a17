import type { JSX } from "preact";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { NamePrompt } from "../../board/name-prompt";
import { Welcome } from "../../board/welcome";
import { Finale } from "../../finale/lazy-finale";
import type { Format, SessionProps } from "../../session-props";
import { Racer } from "./race-pupil";

const Projector = lazy("Projector", () => import("./race-host"));

function Game(session: SessionProps<"race">): JSX.Element {
  const { view } = session;
  const { round, you } = view;
  if (view.finale && view.ended) return <Finale {...session} />;
  if (view.isHost && !(you && round)) return <Projector {...session} />;
  if (you) return <Racer {...session} you={you} />;
  return (
    <Welcome {...session}>
      {view.locked && view.namesHere.length > 0 && (
        <div class="row">
          {view.namesHere.map((name) => (
            <Action
              key={name}
              run={() => session.connection.send({ type: "play", name })}
            >{t`I’m ${name}`}</Action>
          ))}
        </div>
      )}
      <NamePrompt {...session} ifKnown="ask" remembers />
    </Welcome>
  );
}

export const format: Format<"race"> = {
  forClass: true,
  Summary: lazy("Leaders", () => import("./race-host")),
  ownRoundsKey: ({ race }) => `${race.board?.number} ${race.open}`,
  Game,
  isMyTurn: ({ round }) => round?.status === "playing",
  isWaiting: ({ round }) => round?.status !== "playing",
  title: ({ race }) => (race.open ? t`Word ${race.board?.number}` : t`Waiting for the next word`),
};
