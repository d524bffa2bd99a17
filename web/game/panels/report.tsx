import type { JSX } from "preact";
import { t } from "#i18n";
import type { Report as ClassReport } from "../../../worker/common/protocol";
import { reportOf } from "../../../worker/common/report";
import { givenTitle } from "../../../worker/common/titles";
import { api } from "../../net/api";
import { sendOnce } from "../../net/send-once";
import { Action } from "../../ui/action";
import { Table } from "../../ui/table";
import { dayOf } from "../../ui/wording";
import type { SessionProps } from "../session-props";
import { goToGame } from "../start-game";
import { STATUSES } from "./statuses";
import { useRounds } from "./use-rounds";
import "./report.css";

const MISSED_SHOWN = 10;
const WORDS_PER_GRID = 15;
const MARKS = { won: "✓", lost: "✗", unfinished: "⚑", playing: "" };

/** In strips that fit the width of a printed page, each with the pupils who played those words. */
function Grids({ words, pupils, whose }: ClassReport & { whose: string }): JSX.Element {
  const starts = Array.from(
    { length: Math.ceil(words.length / WORDS_PER_GRID) },
    (_, at) => at * WORDS_PER_GRID,
  );
  return (
    <>
      {starts.map((start) => {
        const strip = words.slice(start, start + WORDS_PER_GRID);
        const rows = pupils
          .map(({ attempts, ...pupil }) => ({
            ...pupil,
            attempts: attempts.filter(
              ({ column }) => column >= start && column < start + strip.length,
            ),
          }))
          .filter(({ attempts }) => start === 0 || attempts.length > 0);
        return (
          <Table
            key={start}
            kind="grid"
            label={t`Words from number ${start + 1}`}
            columns={[whose, t`Won in all`, ...strip]}
          >
            {rows.map(({ name, won, played, attempts }, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                <td class="whole">{played > 0 && t`${won} of ${played}`}</td>
                {strip.map((_, at) => (
                  <td key={at}>
                    {attempts
                      .filter(({ column }) => column === start + at)
                      .map(({ status, incorrectCount }, pass) => (
                        <span
                          key={pass}
                          class={status === "won" ? "hit" : "miss"}
                          role="img"
                          aria-label={
                            pass > 0
                              ? t`later try ${STATUSES[status]}, ${incorrectCount} incorrect`
                              : t`${STATUSES[status]}, ${incorrectCount} incorrect`
                          }
                        >
                          {pass > 0 && "("}
                          {MARKS[status]}
                          <small>{incorrectCount}</small>
                          {pass > 0 && ")"}
                        </span>
                      ))}
                  </td>
                ))}
              </tr>
            ))}
          </Table>
        );
      })}
      <p class="small">{t`✓ won, ✗ lost, ⚑ unfinished. The number counts misses. Later tries are in brackets, and only the first is counted above. A blank is a word not yet played to its end.`}</p>
    </>
  );
}

export function Report({ view, open }: SessionProps): JSX.Element {
  const param = { code: view.code };
  const { value: rounds, placeholder } = useRounds(view, view.resultCount);
  if (!rounds) return placeholder;
  const report = reportOf(view.players ?? [], rounds);
  const untouched = [...new Set(view.untouched?.map(({ word }) => word))];
  if (report.words.length + untouched.length === 0)
    return <p>{t`The report starts with the first finished word.`}</p>;
  const { missedWords, wrongLetters } = report;
  const isTeams = "teams" in view;
  const game = [view.class?.name, givenTitle(view) ?? t`Game ${view.code}`]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <p class="small">{t`${game}, as of ${dayOf(Date.now())}`}</p>
      <div class="row no-print">
        {missedWords.length + untouched.length > 0 && (
          <Action
            kind="primary"
            run={async () =>
              goToGame(
                await sendOnce("revise", (id) =>
                  api("post", "/sessions/:code/revise", { param, json: { id } }),
                ),
              )
            }
          >{t`New game from the missed words`}</Action>
        )}
        <Action run={() => print()}>{t`Print`}</Action>
        <Action run={() => open("results")}>{t`Save as a file`}</Action>
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>{t`Words most often missed`}</h2>
          {missedWords.length === 0 && <p>{t`None: every first try was won.`}</p>}
          <ol class="lines">
            {missedWords.slice(0, MISSED_SHOWN).map(({ word, missed, played }) => (
              <li key={word}>
                <strong>{word}</strong> {t`missed ${missed} of ${played}`}
              </li>
            ))}
          </ol>
          {untouched.length > 0 && <p>{t`Nobody tried: ${untouched.join(", ")}`}</p>}
        </section>
        <section class="card stack">
          <h2>{t`Wrong letters most often tried`}</h2>
          {wrongLetters.length === 0 && <p>{t`None.`}</p>}
          <ol class="tally">
            {wrongLetters.map(({ letter, count }) => (
              <li key={letter}>
                <strong>{letter}</strong> ×{count}
              </li>
            ))}
          </ol>
        </section>
      </div>
      <h2>{isTeams ? t`Team by word` : t`Pupil by word`}</h2>
      <Grids {...report} whose={isTeams ? t`Team` : t`Pupil`} />
    </>
  );
}
