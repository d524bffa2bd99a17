import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoundView, View } from "../../../../worker/common/protocol";
import { Action } from "../../../ui/action";
import { Board, Outcome } from "../../board/board";
import { Rules } from "../../board/rules";
import { NamePrompt, Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import type { Format } from "../format";
import { Question } from "./question";

const LINGER_MS = 2_500;

function isPlaying({ round }: View<"turns">): boolean {
  return round?.status === "playing";
}

function isMyTurn(view: View<"turns">): boolean {
  return isPlaying(view) && view.turns.mine === true;
}

function Skip({
  view,
  connection,
  round,
}: SessionProps<"turns"> & { round: RoundView }): JSX.Element | null {
  const wait = view.turns.skippableIn ?? null;
  const [waited, setWaited] = useState<View>();
  useEffect(() => {
    const timer = wait ? setTimeout(() => setWaited(view), wait) : 0;
    return () => clearTimeout(timer);
  }, [view, wait]);
  if (wait !== 0 && waited !== view) return null;
  return (
    <Action kind="quiet" run={() => connection.send({ type: "skip", round: round.number })}>
      Skip {round.name}’s turn
    </Action>
  );
}

/** The next in the queue starts at once, so the round that just ended stays on show a moment. */
function useShownRound(view: View<"turns">): [shown: RoundView | null, moveOn: () => void] {
  const ended = (isPlaying(view) ? view.turns.previous : view.round) ?? null;
  const number = ended?.number ?? 0;
  const [seen, setSeen] = useState(number);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(number), LINGER_MS);
    return () => clearTimeout(timer);
  }, [number]);
  const lingering = number > seen && view.round?.letters.length === 0;
  return [lingering ? ended : view.round, () => setSeen(number)];
}

function Game(session: SessionProps<"turns">): JSX.Element {
  const { view, connection } = session;
  const { turns } = view;
  const [round, moveOn] = useShownRound(view);
  // Remembers which screen asked, so that another player's start does not wipe a half-typed name.
  const [naming, setNaming] = useState<"welcome" | "board">();

  const yes = (): void => {
    moveOn();
    setNaming(round ? "board" : "welcome");
  };
  const prompt = naming ? (
    <div class="stack">
      <NamePrompt {...session} done={() => setNaming(undefined)} />
      <Action kind="quiet" run={() => setNaming(undefined)}>
        Cancel
      </Action>
    </div>
  ) : (
    <Question {...session} yes={yes} />
  );
  if (!round || naming === "welcome") return <Welcome view={view}>{prompt}</Welcome>;

  const live = round === view.round;
  const watching = round.status === "playing" && !turns.mine;
  const caption =
    round.status === "playing" && turns.mine ? `Your turn, ${round.name}` : `${round.name}’s round`;
  return (
    <Board {...session} round={round} mine={live && turns.mine} givesUpAtOnce caption={caption}>
      {watching && turns.previous && turns.previous.name === view.you?.name && !turns.place && (
        <div class="earlier">
          <h2>Your round</h2>
          <Outcome round={turns.previous} />
        </div>
      )}
      <p class="note" role="status">
        {turns.place > 0 && `You are number ${turns.place} in the queue.`}
        {!live && isMyTurn(view) && "You are next. Get ready!"}
      </p>
      {turns.place > 0 && (
        <Action kind="quiet" focus run={() => connection.send({ type: "leave" })}>
          Leave the queue
        </Action>
      )}
      {!turns.place && !isMyTurn(view) && prompt}
      {watching && <Skip {...session} round={round} />}
      {!view.you && <Rules {...view} />}
    </Board>
  );
}

export const turns: Format<"turns"> = {
  format: "turns",
  name: "Turns",
  about: "One player at a time, while everyone watches.",
  results: { forClass: false },
  Game,
  isMyTurn,
  title: (view) => (isPlaying(view) ? `${view.round?.name}’s turn` : "Who plays next?"),
  news: (view) => (isMyTurn(view) ? null : JSON.stringify(view.round)),
};
