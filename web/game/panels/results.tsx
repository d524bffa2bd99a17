import type { JSX } from "preact";
import { isSuccess } from "#common/protocol/rules";
import type { Result } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { lazy } from "../../ui/lazy";
import type { SessionProps } from "../session-props";
import { statusOf, useRounds } from "./rounds";
import "./results.css";

const AllResults = lazy("AllResults", () => import("./all-results"));

function OwnWords({ rounds }: { rounds: Result[] }): JSX.Element {
  if (rounds.length === 0) return <p>{t`Your words show here once they are over.`}</p>;
  return (
    <ul class="card lines own-words" aria-label={t`Your words`}>
      {rounds.map(({ word, clue, incorrectCount, ...outcome }, at) => (
        <li key={at}>
          <strong>{word}</strong>
          <span class={isSuccess(outcome) ? "hit" : "miss"}>
            {statusOf(outcome)}, {plural(incorrectCount, { one: "# miss", other: "# misses" })}
          </span>
          {clue && <p>{clue}</p>}
        </li>
      ))}
    </ul>
  );
}

export function Results(session: SessionProps): JSX.Element {
  const { view, format } = session;
  const key = view.resultCount ?? format.ownRoundsKey?.(view);
  const { value: rounds, placeholder } = useRounds(view, key);
  const own = view.resultCount === undefined;
  if (!own) AllResults.preload();
  if (!rounds) return placeholder;
  const Above = own ? format.OwnSummary : format.Summary;
  return (
    <>
      {Above && <Above {...session} />}
      {own ? <OwnWords rounds={rounds} /> : <AllResults {...session} rounds={rounds} />}
    </>
  );
}
