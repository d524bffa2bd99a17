import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { NamePrompt } from "../../board/name-prompt";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import type { Format } from "../format";

const Projector = lazy("Projector", () => import("./race-host"));
const Summary = lazy("Summary", () => import("./race-host"));
const Racer = lazy("Racer", () => import("./race-pupil"));

function Game(session: SessionProps<"race">): JSX.Element {
  const { view } = session;
  const { round, you } = view;
  const [naming, setNaming] = useState(false);
  if (view.isHost && !(you && round)) return <Projector {...session} />;
  if (you && !naming) return <Racer {...session} you={you} notMe={() => setNaming(true)} />;
  Racer.preload();
  return (
    <Welcome view={view}>
      <NamePrompt {...session} ifKnown="ask" done={() => setNaming(false)} />
      {you && (
        <Action kind="quiet" run={() => setNaming(false)}>
          Cancel
        </Action>
      )}
    </Welcome>
  );
}

export const race: Format<"race"> = {
  results: {
    forClass: true,
    Summary,
    ownRoundsNews: ({ race }) => `${race.board?.number} ${race.open}`,
  },
  Game,
  isMyTurn: ({ round }) => round?.status === "playing",
  title({ race }) {
    return race.open ? `Word ${race.board?.number}` : "Waiting for the next word";
  },
  news: ({ race, isHost }) => JSON.stringify(isHost ? race : race.open),
};
