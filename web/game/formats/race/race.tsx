import type { JSX } from "preact";
import type { View } from "../../../../worker/common/protocol";
import { lazy } from "../../../ui/lazy";
import { Board } from "../../board/board";
import { NamePrompt, Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import type { Format } from "../format";

const Projector = lazy(async () => (await import("./race-host")).Projector);
const HostPanel = lazy(async () => (await import("./race-host")).HostPanel);
const Summary = lazy(async () => (await import("./race-host")).Summary);

function waitingFor({ race, round, listUsedUp, isHost }: View<"race">): string {
  if (race.open) {
    const finished = `Finished: ${race.finished} of ${race.players}.`;
    return round?.word ? finished : `${finished} The word shows when all are done.`;
  }
  if (isHost) return "";
  return listUsedUp ? "That was the last word of the list." : "The host will deal the next word.";
}

function Game(session: SessionProps<"race">): JSX.Element {
  const { view } = session;
  const { round, you } = view;
  if (view.isHost && !(you && round)) return <Projector {...session} />;
  const satOut = !view.race.open && round?.letters.length === 0 && !view.isHost;
  if (!you || !round || satOut) {
    return (
      <Welcome view={view} title={you ? `You’re in, ${you.name}!` : undefined}>
        {!you && <NamePrompt {...session} />}
        <p class="note" role="status">
          {you &&
            (round
              ? `The word was ${round.word}. ${waitingFor(view)}`
              : "Wait here. The host will deal the first word.")}
        </p>
      </Welcome>
    );
  }
  return (
    <Board {...session} round={round} mine caption={`${you.name} · word ${round.number}`}>
      {round.status !== "playing" && (
        <p>
          Words won so far: {you.won}
          <br />
          {waitingFor(view)}
        </p>
      )}
      {round.status === "playing" && view.race.previousWord && (
        <p class="small">The last word was {view.race.previousWord}.</p>
      )}
      {view.isHost && <HostPanel {...session} />}
    </Board>
  );
}

export const race: Format<"race"> = {
  format: "race",
  name: "Race",
  about: "Everyone plays the same word at once, each on a private board.",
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
  news({ round, race, isHost, you }) {
    if (isHost) return JSON.stringify(race);
    return !you || round?.status === "playing" ? null : `${race.open}`;
  },
};
