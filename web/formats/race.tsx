import type { JSX } from "preact";
import type { View } from "../../worker/protocol";
import { Board } from "../board/board";
import { lazy } from "../components/lazy";
import type { Format, SessionProps } from "./format";
import { NamePrompt, Welcome } from "./welcome";

const Projector = lazy(async () => (await import("../host/race-host")).Projector);
const HostPanel = lazy(async () => (await import("../host/race-host")).HostPanel);

function waitingFor({ race, listUsedUp, isHost }: View): string {
  if (race?.open)
    return `${race.finished} of ${race.players} have finished. The word shows when all are done.`;
  if (isHost) return "";
  return listUsedUp ? "That was the last word of the list." : "The host will deal the next word.";
}

function Game(session: SessionProps): JSX.Element {
  const { view } = session;
  const { round, you } = view;
  if (view.isHost && !(you && round)) return <Projector {...session} />;
  if (!you || !round) {
    return (
      <Welcome view={view} title={you ? `You’re in, ${you.name}!` : undefined}>
        {!you && <NamePrompt {...session} />}
        <p class="note" role="status">
          {you && "Wait here. The host will deal the first word."}
        </p>
      </Welcome>
    );
  }
  return (
    <Board {...session} round={round} mine caption={`${you.name} · word ${round.number}`}>
      {round.status !== "playing" && (
        <p>
          Words won: {you.won}. {waitingFor(view)}
        </p>
      )}
      {view.isHost && <HostPanel {...session} />}
    </Board>
  );
}

export const race: Format = {
  Game,
  title({ round, race }) {
    if (round?.status === "playing") return `Your turn, ${round.name}`;
    return race?.open ? `Word ${race.board?.number}` : "Waiting for the next word";
  },
  news({ round, race, isHost, you }) {
    if (isHost) return JSON.stringify(race);
    return !you || round?.status === "playing" ? null : `${race?.open}`;
  },
};
