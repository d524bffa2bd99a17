import type { ComponentChildren, JSX } from "preact";
import type { Entry } from "#common/lists/entry";
import { reportOf } from "#common/protocol/report";
import { plural, t } from "#i18n";
import { answerTo, gameApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Fit } from "../../ui/fit";
import { Heading } from "../../ui/page";
import { Picture } from "../board/picture";
import { useRounds } from "../panels/rounds";
import type { SessionProps } from "../session-props";
import { goToGame } from "../start-game";
import { Podium, type PodiumProps, useReveal } from "./podium";
import "../../ui/cards.css";
import "./finale.css";

const WORDS_SHOWN = 10;

function Review({ entries, language }: { entries: Entry[]; language: string }): JSX.Element {
  const words = [...new Map(entries.map((entry) => [entry.word, entry])).values()];
  if (words.length === 0) return <p class="card note">{t`No word to look at again.`}</p>;
  const more = words.length - WORDS_SHOWN;
  return (
    <section class="card review">
      <h2>{t`Words to look at again`}</h2>
      <ul>
        {words.slice(0, WORDS_SHOWN).map(({ word, clue }) => (
          <li key={word}>
            <strong lang={language} translate={false}>
              {word}
            </strong>{" "}
            <span>{clue}</span>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p>
          {plural(more, { one: "# more is under Results.", other: "# more are under Results." })}
        </p>
      )}
    </section>
  );
}

interface FinaleProps extends SessionProps, Pick<PodiumProps, "unit" | "badge"> {
  /** For someone who has played alone, in place of a podium. */
  ownScore?: string;
  /** Extra buttons, beside "Play again". */
  children?: ComponentChildren;
}

export function Finale(props: FinaleProps): JSX.Element {
  const { view, open, parts, children, unit, badge, ownScore } = props;
  const { code, isHost, you, finale, maxGuesses, resultCount, untouched = [] } = view;
  const { podium = [], place } = (!ownScore && finale) || {};
  const hidden = useReveal(podium);
  const winner = podium[1]?.rank === 1 ? undefined : podium[0]?.name;
  const { value: rounds, placeholder } = useRounds(view, resultCount);
  const toReview = rounds && [...reportOf([], rounds).missedWords, ...untouched];
  const again = async (): Promise<void> =>
    goToGame(await answerTo(gameApi.replay.$post({ param: { code } })));
  return (
    <section class="projected finale">
      <Heading>
        {hidden
          ? t`And the winner is…`
          : winner
            ? t`Well played, ${winner}!`
            : (ownScore ?? t`Well played, everyone!`)}
      </Heading>
      <Fit name="winners">
        {/* Not for the host, whose screen may be on a projector. */}
        {place && you && !isHost && (
          <p class="own-place" role="status">
            {hidden === 0 && (
              <>
                {t`Your place, ${you.name}:`} <b class={`medal-${place}`}>{place}</b>{" "}
                {parts.scores.words(you.won)}
              </>
            )}
          </p>
        )}
        <Picture
          name={view.picture}
          round={{ incorrectCount: 0, maxGuesses, status: hidden ? "playing" : "won" }}
        />
        <Podium {...{ podium, hidden, unit, badge }} />
      </Fit>
      <div class="row question">
        {isHost && (
          <Action kind="primary" run={again}>
            {view.next ? t`Go on to the next game` : t`Play again`}
          </Action>
        )}
        {children}
        <Action kind="quiet" run={() => open("results")}>
          {resultCount === undefined ? t`See my words` : t`See the results`}
        </Action>
        {isHost && view.class && (
          <a href={`/c/${view.class.code}`}>{t`Back to ${view.class.name}`}</a>
        )}
      </div>
      <Fit name="to-review">
        {toReview
          ? (rounds.length > 0 || toReview.length > 0) && (
              <Review entries={toReview} language={view.language} />
            )
          : placeholder}
      </Fit>
    </section>
  );
}
