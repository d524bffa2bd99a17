import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { Confirm } from "../../../ui/confirm";
import { lazy } from "../../../ui/lazy";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import { sayWho } from "../../who";

const HostPanel = lazy("HostPanel", () => import("./race-host"));
const DontMirror = lazy("DontMirror", () => import("./race-host"));

interface RacerProps extends SessionProps<"race"> {
  you: NonNullable<View["you"]>;
}

function waitingFor({ race, round, listUsedUp, isHost, finale }: View<"race">): string {
  if (race.sitsOut)
    return t`Someone has played this word on this device. You play from the next word.`;
  if (!round) return t`Wait here. The host will deal the first word.`;
  if (race.open) {
    const finished = t`Finished: ${race.finished} of ${race.players}.`;
    return round.word ? finished : `${finished} ${t`The word shows when all are done.`}`;
  }
  if (isHost) return "";
  if (finale) return t`That was the last word. The podium is next!`;
  return listUsedUp ? t`That was the last word of the list.` : t`The host will deal the next word.`;
}

export function Racer({ you, ...session }: RacerProps): JSX.Element {
  const { view, connection } = session;
  const { Board, Dictating, endsInCopying, scores } = session.parts;
  const { round } = view;
  const notMe = (): unknown => {
    // Forget the pupil before leaving, or `Gate` would join them again at once.
    if (view.class) sayWho(connection);
    return connection.send({ type: "leave", by: you.id });
  };
  const someoneElse =
    round?.status === "playing" && round.moves.length > 0 ? (
      <Confirm
        question={t`${you.name} will leave this word, and the next name plays from the next word.`}
        answer={t`Change player`}
        run={notMe}
      >{t`Not ${you.name}?`}</Confirm>
    ) : (
      <Action kind="quiet" run={notMe}>{t`Not ${you.name}?`}</Action>
    );
  // Whoever was still spelling a word as it closed is shown how it is spelt.
  const lastWritten = useRef(0);
  if (endsInCopying && round?.status === "playing") lastWritten.current = round.number;
  const wasNotThere =
    round?.stop === "closed" && round.moves.length === 0 && lastWritten.current !== round.number;
  if (!round || (wasNotThere && !view.isHost)) {
    return (
      <Welcome {...session} title={t`You’re in, ${you.name}!`}>
        <p class="note" role="status">
          {round && `${t`The word was ${round.word}.`} `}
          {waitingFor(view)}
        </p>
        {someoneElse}
      </Welcome>
    );
  }
  const [name, place, count] = [you.name, round.number, view.wordCount];
  return (
    <>
      {view.isHost && <DontMirror />}
      {Dictating && view.isHost && view.race.board && (
        <Dictating {...session} round={view.race.board} />
      )}
      <Board
        {...session}
        round={round}
        mine
        footer={view.isHost ? <HostPanel {...session} /> : someoneElse}
        caption={view.hasEnd ? t`${name} · word ${place} of ${count}` : t`${name} · word ${place}`}
      >
        {round.status !== "playing" && (
          <p>
            {scores.soFar(you.won)} <br />
            {waitingFor(view)}
          </p>
        )}
        {round.status === "playing" && view.race.previousWord && (
          <p class="small">
            {t({
              message: `The last word was ${view.race.previousWord}.`,
              comment: "The one before this.",
            })}
          </p>
        )}
      </Board>
    </>
  );
}
