import type { JSX } from "preact";
import type { Mark } from "#common/protocol/class-views";
import { totalOf } from "#common/protocol/rules";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Table } from "../../ui/table";
import { useKept } from "../../ui/use-kept";
import { titleOf } from "../game-titles";
import {
  AverageCell,
  kindAndDayOf,
  type MarksProps,
  type Subject,
  TotalCell,
  WeekCell,
} from "./mark";

/** As many as fit the width of a printed page. A term's worth at once would be slow on a phone. */
const GAMES_PER_TABLE = 8;

type TablesProps = MarksProps & { subject: Subject };

/** One table of the subject's games, the last of which is number `end`. */
function MarksTable({ code, marks, subject, end }: TablesProps & { end: number }): JSX.Element {
  const { pupils } = marks;
  const shown = subject.columns.slice(Math.max(0, end - GAMES_PER_TABLE), end);
  const columns = shown.map(({ game }) => `${titleOf(game)}\n${kindAndDayOf(game)}`);
  const totalAt = ({ at }: { at: number }): Mark => totalOf(pupils.map(({ marks }) => marks[at]));
  const averages = (
    <tr>
      <th scope="row">{t`Class average`}</th>
      <AverageCell total={totalOf(pupils.map((pupil) => pupil[subject.total]))} />
      {shown.map((week) => (
        <AverageCell key={week.at} total={totalAt(week)} tests={week.tests.map(totalAt)} />
      ))}
    </tr>
  );
  return (
    <Table
      kind="marks"
      label={`${subject.title}: ${t`Marks up to game ${end}`}`}
      columns={[t`Pupil`, t`Total`, ...columns]}
      foot={averages}
    >
      {pupils.map((pupil) => (
        <tr key={pupil.id}>
          <th scope="row">
            <a href={`/c/${code}/slips?pupil=${pupil.id}`}>{pupil.name}</a>
            {pupil.group && <span class="aside"> ({pupil.group})</span>}
          </th>
          <TotalCell {...{ pupil, subject }} />
          {shown.map((week) => (
            <WeekCell key={week.at} {...{ pupil, week }} />
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function MarksTables({
  printing,
  ...props
}: TablesProps & { printing: boolean }): JSX.Element {
  const { title, total, columns } = props.subject;
  const count = columns.length;
  const ends = Array.from(
    { length: Math.ceil(count / GAMES_PER_TABLE) || 1 },
    (_, page) => count - page * GAMES_PER_TABLE,
  );
  const [chosen, setBack] = useKept(`tables back in ${total}`, 0, "for this visit");
  const back = Math.min(chosen, ends.length - 1);

  const end = ends[back] ?? count;
  return (
    <section class="stack subject">
      <h2>{title}</h2>
      {ends.length > 1 && (
        <div class="row no-print">
          <Action
            disabled={back === ends.length - 1}
            run={() => setBack(back + 1)}
          >{t`Earlier`}</Action>
          <Action disabled={back === 0} run={() => setBack(back - 1)}>{t`Later`}</Action>
          <span role="status">{t`Games ${Math.max(1, end - GAMES_PER_TABLE + 1)} to ${end} of ${count}`}</span>
        </div>
      )}
      {(printing ? ends.reverse() : [end]).map((each) => (
        <MarksTable key={each} {...props} end={each} />
      ))}
    </section>
  );
}
