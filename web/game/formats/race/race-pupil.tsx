import type { JSX } from "preact";
import type { View } from "../../../../worker/common/protocol";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { Board } from "../../board/board";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";

const HostPanel = lazy("HostPanel", () => import("./race-host"));

interface RacerProps extends SessionProps<"race"> {
  you: NonNullable<View["you"]>;
  notMe(): void;
}

function waitingFor({ race, round, listUsedUp, isHost }: View<"race">): string {
  if (race.sitsOut) return "This device has had a board for this word. You play from the next one.";
  if (!round) return "Wait here. The host will deal the first word.";
  if (race.open) {
    const finished = `Finished: ${race.finished} of ${race.players}.`;
    return round.word ? finished : `${finished} The word shows when all are done.`;
  }
  if (isHost) return "";
  return listUsedUp ? "That was the last word of the list." : "The host will deal the next word.";
}

export function Racer({ you, notMe, ...session }: RacerProps): JSX.Element {
  const { view } = session;
  const { round } = view;
  const someoneElse = (
    <Action kind="quiet" run={notMe}>
      Not {you.name}?
    </Action>
  );
  if (!round || (round.stop === "closed" && round.letters.length === 0 && !view.isHost)) {
    return (
      <Welcome view={view} title={`You’re in, ${you.name}!`}>
        <p class="note" role="status">
          {round && `The word was ${round.word}. `}
          {waitingFor(view)}
        </p>
        {someoneElse}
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
      {view.isHost ? <HostPanel {...session} /> : someoneElse}
    </Board>
  );
}
