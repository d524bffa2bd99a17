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

type Attempt = Report["pupils"][number]["attempts"][number];

/** `pass` counts from 0. A try after the first is put in brackets. */
function markOf({ incorrectCount, ...outcome }: Attempt, pass: number): JSX.Element {
  const label =
    pass > 0
      ? t`later try ${statusOf(outcome)}, ${incorrectCount} incorrect`
      : t`${statusOf(outcome)}, ${incorrectCount} incorrect`;
  return (
    <span key={pass} class={isSuccess(outcome) ? "hit" : "miss"} role="img" aria-label={label}>
      {pass > 0 && "("}
      {outcome.status === "won" && !isSuccess(outcome) ? "↻" : MARKS[outcome.status]}
      <small>{incorrectCount}</small>
      {pass > 0 && ")"}
    </span>
  );
}

interface GridsProps extends Report {
  nameHeading: string;
  scoreHeading: string;
  /** In homework a total is out of all its words, done or not. */
  wordCount?: number;
}

/**
 * The pupil-by-word grid, cut into tables that fit a printed page. After the first, each lists only
 * those who played its words.
 */
export function Grids(props: GridsProps): JSX.Element {
  const { words, pupils, nameHeading, scoreHeading, wordCount } = props;
  const starts = Array.from(
    { length: Math.ceil(words.length / WORDS_PER_GRID) },
    (_, at) => at * WORDS_PER_GRID,
  );
  return (
    <>
      {starts.map((start) => {
        const strip = words.slice(start, start + WORDS_PER_GRID);
        const isInStrip = ({ column }: Attempt): boolean =>
          column >= start && column < start + strip.length;
        const rows = pupils
          .map((pupil) => ({ ...pupil, attempts: pupil.attempts.filter(isInStrip) }))
          .filter(({ attempts }) => start === 0 || attempts.length > 0);
        return (
          <Table
            key={start}
            kind={strip.length > WORDS_ACROSS ? "grid many" : "grid"}
            label={t`Words from number ${start + 1}`}
            columns={[nameHeading, scoreHeading, ...strip]}
          >
            {rows.map(({ won, played, looked, attempts, ...pupil }, row) => (
              <tr key={row}>
                <th scope="row">{nameIn(pupil)}</th>
                <td class="whole">
                  {played > 0 && outOf(won, wordCount ?? played)}
                  {looked && <div class="small">{t`${looked} looked at`}</div>}
                </td>
                {strip.map((_, at) => (
                  <td key={at}>
                    {attempts.filter(({ column }) => column === start + at).map(markOf)}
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
