import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import type { ClassGame, Marks as ClassMarks, Mark } from "../../../worker/common/class-protocol";
import { wordsNotDone } from "../../../worker/common/marks";
import { useClass } from "../../game/class/use-class";
import { ApiError, api } from "../../net/api";
import { Action } from "../../ui/action";
import { entryState, updateEntry } from "../../ui/history";
import { Notice } from "../../ui/notice";
import { Heading, Page } from "../../ui/page";
import { Table } from "../../ui/table";
import { useLoad } from "../../ui/use-load";
import { dayOf, percent } from "../../ui/wording";
import { titleOf } from "./game-title";
import { Words } from "./marks-words";
import { TeacherHint } from "./teacher-hint";
import "../../ui/cards.css";
import "./class.css";

declare module "../../ui/history" {
  interface EntryState {
    /** How often Earlier has been pressed. */
    tablesBack?: number;
  }
}

/** As many as fit the width of a printed page. A term's worth at once would be slow on a phone. */
const GAMES_PER_TABLE = 8;

function Cell({ mark, game }: { mark: Mark | null | undefined; game: ClassGame }): JSX.Element {
  if (!mark) return <td class="small">–</td>;
  const left = wordsNotDone(game, mark);
  return (
    <td>
      {mark.won}/{mark.played}
      {mark.late && (
        <small class="miss">
          {" "}
          {t({ message: "late", comment: "Homework that was done after its due date." })}
        </small>
      )}
      {left > 0 && (
        <div class="small">
          {t({
            message: `${left} not done`,
            comment: "Words of the homework that the pupil has yet to try.",
          })}
        </div>
      )}
    </td>
  );
}

/** The games before number `end`. */
function MarksTable({
  marks: { games, pupils },
  end,
}: {
  marks: ClassMarks;
  end: number;
}): JSX.Element {
  const start = Math.max(0, end - GAMES_PER_TABLE);
  const shown = games.slice(start, end);
  const columns = shown.map((game) => `${titleOf(game)}\n${dayOf(game.createdAt)}`);
  return (
    <Table
      kind="marks"
      label={t`Marks up to game ${end}`}
      columns={[t`Pupil`, t`Total`, ...columns]}
    >
      {pupils.map(({ id, name, total, marks }) => (
        <tr key={id}>
          <th scope="row">
            <span>{name}</span>
          </th>
          <td class="total">
            {marks.some(Boolean) ? `${total.won}/${total.played}` : "–"}
            {total.played > 0 && <small> ({percent(total.won / total.played)})</small>}
          </td>
          {shown.map((game, at) => (
            <Cell key={at} mark={marks[start + at]} game={game} />
          ))}
        </tr>
      ))}
    </Table>
  );
}

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    addEventListener("beforeprint", () => setPrinting(true));
    addEventListener("afterprint", () => setPrinting(false));
  }, []);
  return printing;
}

function Tables({ marks, printing }: { marks: ClassMarks; printing: boolean }): JSX.Element {
  const count = marks.games.length;
  const ends = Array.from(
    { length: Math.ceil(count / GAMES_PER_TABLE) || 1 },
    (_, page) => count - page * GAMES_PER_TABLE,
  );
  const [chosen, choose] = useState(entryState().tablesBack ?? 0);
  const back = Math.min(chosen, ends.length - 1);
  const setBack = (tablesBack: number): void => {
    updateEntry({ tablesBack });
    choose(tablesBack);
  };
  const end = ends[back] ?? count;
  return (
    <>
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
        <MarksTable key={each} marks={marks} end={each} />
      ))}
      <p class="small">{t`Words won at the first try, out of words tried. A dash is a game in which the pupil made no move, and 0/0 one where they have finished no word. A race’s word counts once it has closed. The total is of all games.`}</p>
    </>
  );
}

/** Has the marks asked for again, and so refused, the moment that this browser is no longer the teacher's. */
function SignOutWatch({ code, reload }: { code: string; reload(): void }): null {
  const { value, error } = useClass(code);
  const isLost = value ? !("pupils" in value) : error !== undefined;
  useEffect(() => void (isLost && reload()), [isLost]);
  return null;
}

export function Marks({ code }: { code: string }): JSX.Element {
  const param = { code };
  const {
    value: marks,
    placeholder,
    reload,
    error,
  } = useLoad(() => api("get", "/classes/:code/marks", { param }));
  const printing = usePrinting();
  // The lists under the table wait until it has been painted.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(marks !== undefined), [marks]);
  useEffect(
    () => document.addEventListener("visibilitychange", () => document.hidden || reload()),
    [],
  );
  const failure = error instanceof ApiError ? error.failure : undefined;
  if (failure?.code === "not_found")
    return <Notice title={t`That class is not here`}>{failure.message}</Notice>;
  if (failure?.code === "not_host") {
    return (
      <Page title={t`Marks`}>
        <section class="sheet centre">
          <Heading>{t`Marks`}</Heading>
          <p>{failure.message}</p>
          <a class="button primary" href={`/c/${code}`}>{t`Go to the class`}</a>
          <TeacherHint />
        </section>
      </Page>
    );
  }
  if (!marks) return <Page title={t`Marks`}>{placeholder}</Page>;
  const { name } = marks;
  return (
    <Page title={t`Marks of ${name}`}>
      <section class="sheet wide">
        <Heading>{t`Marks of ${name}`}</Heading>
        <p class="small">
          {t`As of ${dayOf(Date.now())}.`}{" "}
          <span class="no-print">{t`Keep this page off the projector.`}</span>
        </p>
        <div class="row no-print">
          <Action run={() => print()}>{t`Print`}</Action>
          <a
            class="button"
            href={`/api/classes/${code}/marks.csv`}
            download
          >{t`Download as CSV`}</a>
          <Action kind="quiet" run={reload}>{t`Refresh`}</Action>
          <a href={`/c/${code}`}>{t`Back to ${name}`}</a>
        </div>
        {failure && placeholder}
        <Tables marks={marks} printing={printing} />
        {painted && <Words code={code} marks={marks} printing={printing} />}
        {painted && <SignOutWatch code={code} reload={reload} />}
      </section>
    </Page>
  );
}
