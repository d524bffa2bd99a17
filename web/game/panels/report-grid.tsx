import type { JSX } from "preact";
import { isSuccess } from "#common/protocol/rules";
import type { Report } from "#common/protocol/views";
import { t } from "#i18n";
import { Table } from "../../ui/table";
import { outOf } from "../../ui/wording";
import { nameIn, statusOf } from "./rounds";

const WORDS_PER_GRID = 12;
/** With more, the words are turned on their sides to fit. */
const WORDS_ACROSS = 5;
const MARKS = { won: "✓", lost: "✗", unfinished: "⚑", playing: "" };

interface GridsProps extends Report {
  whose: string;
  scoreHeading: string;
  /** In homework a total is out of all its words, done or not. */
  set?: number;
}

/**
 * The pupil-by-word grid, cut into tables that fit a printed page. After the first, each lists only
 * those who played its words.
 */
export function Grids({ words, pupils, whose, scoreHeading, set }: GridsProps): JSX.Element {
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
            name: nameIn({ ...pupil, attempts }),
            attempts: attempts.filter(
              ({ column }) => column >= start && column < start + strip.length,
            ),
          }))
          .filter(({ attempts }) => start === 0 || attempts.length > 0);
        return (
          <Table
            key={start}
            kind={strip.length > WORDS_ACROSS ? "grid many" : "grid"}
            label={t`Words from number ${start + 1}`}
            columns={[whose, scoreHeading, ...strip]}
          >
            {rows.map(({ name, won, played, looked, attempts }, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                <td class="whole">
                  {played > 0 && outOf(won, set ?? played)}
                  {looked && <div class="small">{t`${looked} looked at`}</div>}
                </td>
                {strip.map((_, at) => (
                  <td key={at}>
                    {attempts
                      .filter(({ column }) => column === start + at)
                      .map(({ incorrectCount, ...outcome }, pass) => (
                        <span
                          key={pass}
                          class={isSuccess(outcome) ? "hit" : "miss"}
                          role="img"
                          aria-label={
                            pass > 0
                              ? t`later try ${statusOf(outcome)}, ${incorrectCount} incorrect`
                              : t`${statusOf(outcome)}, ${incorrectCount} incorrect`
                          }
                        >
                          {pass > 0 && "("}
                          {outcome.status === "won" && !isSuccess(outcome)
                            ? "↻"
                            : MARKS[outcome.status]}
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
    </>
  );
}
