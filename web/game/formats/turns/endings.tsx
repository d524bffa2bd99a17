// How a game of turns ends: its last words, the podium and the winner.

import type { ComponentChildren, JSX } from "preact";
import { plural, t } from "#i18n";
import { Action } from "../../../ui/action";
import { catchFocus } from "../../../ui/page";
import { someOf } from "../../../ui/wording";
import { useQuiet } from "../../board/typing";
import { StopHere } from "../../finale/game-length";
import { Finale } from "../../finale/lazy-finale";
import type { SessionProps } from "../../session-props";
import { WaitingForOthers } from "./waiting";

/** `children` start a round for another player. */
type EndingProps = SessionProps<"turns"> & { children: ComponentChildren };

const WINNERS_NAMED = 6;

/** Replaces "Do you want to play?" in a game with a fixed number of words. */
export function WhoIsNext(props: EndingProps & { celebrate(): void }): JSX.Element | null {
  const { view, connection, celebrate } = props;
  if (!useQuiet()) return null;
  if (view.finale)
    return (
      <Action kind="primary" focus run={celebrate}>
        {view.turns.scores ? t`Show the podium` : t`See my score`}
      </Action>
    );
  return (
    <div class="stack">
      {view.turns.waitsFor ? (
        <WaitingForOthers {...props} />
      ) : (
        <h2 tabIndex={-1} ref={catchFocus}>{t`Who is next?`}</h2>
      )}
      <div class="row">{props.children}</div>
      {view.isHost && view.round && <StopHere connection={connection} />}
    </div>
  );
}

/** The podium. Until the game is ended, a newcomer can still start their own words from here. */
export function TurnsFinale(props: EndingProps): JSX.Element {
  const { countEach, ended, you, turns, round } = props.view;
  const [score, wordCount] = [you?.won, turns.taken ?? round?.number];
  const ownScore = you && !turns.scores ? t`You won ${score} of ${wordCount}.` : undefined;
  return (
    <Finale {...props} ownScore={ownScore}>
      {countEach && !ended && props.children}
    </Finale>
  );
}

export function Winner({ view }: SessionProps<"turns">): JSX.Element | null {
  const { scores = [] } = view.turns;
  const winners = scores.filter(({ rank, won }) => rank === 1 && won > 0);
  const [first] = winners;
  if (!first) return null;
  const names = someOf(
    winners.map(({ name }) => name),
    WINNERS_NAMED,
  );
  const { won } = first;
  const wasSettledByMisses = scores[winners.length]?.won === won;
  const draw = wasSettledByMisses
    ? t`A draw: ${names}, with ${plural(won, { one: "# word", other: "# words" })} and fewer misses in the words won!`
    : t`A draw: ${names}, with ${plural(won, { one: "# word", other: "# words" })}!`;
  const win = wasSettledByMisses
    ? t`${names} wins, with ${plural(won, { one: "# word", other: "# words" })} and fewer misses in the words won!`
    : t`${names} wins, with ${plural(won, { one: "# word", other: "# words" })}!`;
  return <h2 class="outcome centre">{winners.length > 1 ? draw : win}</h2>;
}
