import { useTimeout } from "../../../ui/use-events";
import "./scores.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundView, View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { useKept } from "../../../ui/use-kept";
import { NamePrompt } from "../../board/name-prompt";
import { HowToPlay, Welcome } from "../../board/welcome";
import type { Format, SessionProps } from "../../session-props";
import { NextNames, Question } from "./question";

const Earlier = lazy("Earlier", () => import("./waiting"));
const Queued = lazy("Queued", () => import("./waiting"));
const Skip = lazy("Skip", () => import("../../skip"));
const Skipped = lazy("Skipped", () => import("../../skip"));
const TurnsFinale = lazy("TurnsFinale", () => import("./endings"));
const WhoIsNext = lazy("WhoIsNext", () => import("./endings"));

const LINGER_MS = 2_500;

function isPlaying({ round }: View<"turns">): boolean {
  return round?.status === "playing";
}

function isMyTurn(view: View<"turns">): boolean {
  return isPlaying(view) && view.turns.mine === true;
}

/** The next in the queue starts at once, so the round that just ended stays on show a moment. */
function useShownRound(view: View<"turns">): [shown: RoundView | null, moveOn: () => void] {
  const ended = (isPlaying(view) ? view.turns.previous : view.round) ?? null;
  const number = ended?.number ?? 0;
  const [seen, setSeen] = useState(number);
  useTimeout(LINGER_MS, () => setSeen(number), number);
  const lingering = number > seen && view.round?.moves.length === 0;
  return [lingering ? ended : view.round, () => setSeen(number)];
}

function Game(session: SessionProps<"turns">): JSX.Element {
  const { view, connection } = session;
  const { Board } = session.parts;
  const { turns } = view;
  const [round, moveOn] = useShownRound(view);
  // The name prompt stays on its screen, or another player starting would wipe a half-typed name.
  const [naming, setNaming] = useKept<"welcome" | "board" | undefined>("naming", undefined);

  const yes = (): void => {
    moveOn();
    setNaming(round ? "board" : "welcome");
  };
  const done = (): void => setNaming(undefined);
  const handed = turns.setWord?.mine && turns.setWord.handedOver;
  const cancel = (): unknown =>
    handed ? connection.send({ type: "hand-over", undo: true }).then(done) : done();
  const otherPlayers = (
    <>
      <NextNames {...session} />
      <Action run={yes}>{t`New player`}</Action>
    </>
  );
  const [celebrated, setCelebrated] = useState(view.finale && round?.number);
  if (view.finale && !naming && (view.ended || celebrated === round?.number))
    return <TurnsFinale {...session}>{otherPlayers}</TurnsFinale>;

  const isNewcomer = view.countEach && !view.you;
  const prompt =
    naming || isNewcomer ? (
      <div class="stack">
        {handed && <p class="note">{t`A secret word is waiting for you.`}</p>}
        <NamePrompt {...session} remembers={!handed} done={done}>
          <div class="row">
            {turns.nextNames.length > 0 && <NextNames {...session} done={done} />}
          </div>
        </NamePrompt>
        {naming && <Action kind="quiet" run={cancel}>{t`Cancel`}</Action>}
      </div>
    ) : view.countEach || view.finale ? (
      <WhoIsNext {...session} celebrate={() => setCelebrated(round?.number)}>
        {otherPlayers}
      </WhoIsNext>
    ) : (
      <Question {...session} yes={yes} />
    );
  if (!round || naming === "welcome") return <Welcome {...session}>{prompt}</Welcome>;

  const live = round === view.round;
  const watching = round.status === "playing" && !turns.mine;
  const caption =
    round.status === "playing" && turns.mine
      ? t`Your turn, ${round.name}`
      : t`${round.name}’s round`;
  return (
    <>
      {(turns.scores || turns.from || view.countEach || view.hasEnd) && <Scores view={view} />}
      <Board
        {...session}
        round={round}
        mine={live ? turns.mine : turns.previousIsMine === true}
        caption={caption}
      >
        {round.stop?.startsWith("skipped") && <Skipped {...round} />}
        {watching && turns.previous && turns.previousIsMine && <Earlier round={turns.previous} />}
        <p class="note" role="status">
          {!live && isMyTurn(view) && t`You are next. Get ready!`}
        </p>
        {turns.place > 0 && <Queued {...session} />}
        {!turns.place && !isMyTurn(view) && prompt}
        {watching && <Skip {...session} round={round} wait={turns.skippableIn} />}
        {!view.you && <HowToPlay {...session} />}
      </Board>
    </>
  );
}

export const format: Format<"turns"> = {
  Summary: lazy("Winner", () => import("./endings")),
  Game,
  isMyTurn,
  isWaiting: (view) => !isMyTurn(view),
  title: (view) => (isPlaying(view) ? t`${view.round?.name}’s turn` : t`Who plays next?`),
};

const SCORES_SHOWN = 6;

/** The running score, with the word's number and who set it. */
function Scores({ view }: { view: View<"turns"> }): JSX.Element {
  const { turns, countEach, hasEnd, round } = view;
  const [place, count] = countEach
    ? [turns.taken, countEach]
    : [round?.number, hasEnd && view.wordCount];
  return (
    <ul class="scores" aria-label={t`Score`}>
      {count && <li>{t`Word ${place} of ${count}`}</li>}
      {turns.from && (
        <li>
          <span>{t`A word from ${turns.from}`}</span>
        </li>
      )}
      {turns.scores?.slice(0, SCORES_SHOWN).map(({ name, won }, at) => (
        <li key={at}>
          <span>{name}</span> <b>{won}</b>
        </li>
      ))}
    </ul>
  );
}
