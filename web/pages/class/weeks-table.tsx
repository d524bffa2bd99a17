// One pupil's marks, a week to a row: on their slip, and on their own page.

import type { JSX } from "preact";
import type { Mark, PupilsGame } from "#common/protocol/class-views";
import { t } from "#i18n";
import { Table } from "../../ui/table";
import { titleOf } from "../game-titles";
import { kindAndDayOf, Score, Shaded, WEEK_PARTS, type Week, weeksIn } from "./mark";

interface WeeksProps {
  label: string;
  title: string;
  weeks: Week[];
  marks: (Mark | null | undefined)[];
}

export function WeeksTable({ label, title, weeks, marks }: WeeksProps): JSX.Element {
  const isPractised = weeks.some(
    ({ at, tests }) => marks[at]?.days !== undefined || tests.length > 0,
  );
  const { first, days, latest, test } = WEEK_PARTS;
  return (
    <Table
      kind="weeks"
      label={label}
      columns={[title, ...(isPractised ? [first, days, latest, test] : [t`Mark`])]}
    >
      {weeks.map(({ game, at, tests }) => {
        const mark = marks[at];
        return (
          <tr key={at}>
            <td>
              {titleOf(game)} <small class="whole">{kindAndDayOf(game)}</small>
            </td>
            <Shaded by={mark}>
              <Score mark={mark} />
            </Shaded>
            {isPractised && (
              <>
                <td>{mark?.days}</td>
                <td>{mark?.latest !== undefined && `${mark.latest}/${mark.set}`}</td>
                <Shaded by={tests.map((each) => marks[each.at]).find(Boolean)}>
                  {tests.map((each) => (
                    <div key={each.at}>
                      <Score mark={marks[each.at]} />
                    </div>
                  ))}
                </Shaded>
              </>
            )}
          </tr>
        );
      })}
    </Table>
  );
}

export function OwnWeeks({ games }: { games: PupilsGame[] }): JSX.Element {
  const homework = games.filter(({ together }) => !together);
  if (!homework.some(({ mark }) => mark)) return <p>{t`No word has been tried yet.`}</p>;
  return (
    <WeeksTable
      label={t`Marks`}
      title={t`Homework`}
      weeks={weeksIn(homework).reverse()}
      marks={homework.map(({ mark }) => mark)}
    />
  );
}
