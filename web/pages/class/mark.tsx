// A mark, as the table and a pupil's slip both show it.

import type { ComponentChildren, JSX, RenderableProps } from "preact";
import type { ClassGame, Column, Mark, Marks, PupilsMarks } from "#common/protocol/class-views";
import { isSpelling } from "#common/protocol/rules";
import { plural, t } from "#i18n";
import { dayOf, hasPassed, percent } from "../../ui/wording";
import { FORMAT_NAMES, titleOf } from "../game-titles";
import "./mark.css";

/** Best first. Each has a symbol as well as a shade, for those who cannot tell the colours apart. */
const BANDS = [
  { from: 0.8, name: "high", sign: "●" },
  { from: 0.5, name: "middle", sign: "◐" },
  { from: 0, name: "low", sign: "○" },
];

export const WEEK_PARTS = {
  first: t({
    message: "First go",
    comment: "A pupil's score the first time through a week's spellings.",
  }),
  days: t({ message: "Days", comment: "On how many days a pupil practised a week's spellings." }),
  latest: t({
    message: "Latest go",
    comment: "A pupil's score the last time through a week's spellings.",
  }),
  test: t`Test`,
};

/** `code` is the class's. */
export interface MarksProps {
  code: string;
  marks: Marks;
}

/** `at` is a game's index in each pupil's `marks`. */
interface Marked {
  game: Column;
  at: number;
}

/** A game, with any tests of its words. */
export interface Week extends Marked {
  tests: Marked[];
}

/** The spelling games, or the guessing games. */
export interface Subject {
  title: string;
  total: "spellingTotal" | "total";
  columns: Week[];
}

/** Puts each test under the homework that it tests. One whose homework has gone stands alone. */
export function weeksIn(games: Column[]): Week[] {
  const all = games.map((game, at): Week => ({ game, at, tests: [] }));
  const byCode = new Map(
    all.flatMap((week) => (week.game.parts ?? [week.game]).map(({ code }) => [code, week])),
  );
  return all.filter((week) => !byCode.get(week.game.testOf ?? "")?.tests.push(week));
}

export const withTests = (week: Week): Marked[] => [week, ...week.tests];

function startOf({ opens, createdAt }: ClassGame): number {
  return opens ? new Date(`${opens}T00:00`).getTime() : createdAt;
}

/** A race is named as one, since it may share its title and day with a homework. */
export function kindAndDayOf(game: ClassGame): string {
  const day = dayOf(startOf(game));
  return game.format === "race" && titleOf(game) !== FORMAT_NAMES.race
    ? `${FORMAT_NAMES.race}, ${day}`
    : day;
}

/** Leaves out games that are yet to open, and any empty subject, but always gives at least one. */
export function subjectsOf({ games, pupils }: Marks): Subject[] {
  const columns = weeksIn(games)
    .filter(
      ({ game, at, tests }) =>
        startOf(game) <= Date.now() || tests.length > 0 || pupils.some(({ marks }) => marks[at]),
    )
    .sort((a, b) => startOf(a.game) - startOf(b.game));
  const spelt = columns.filter(({ game }) => isSpelling(game));
  const guessed = columns.filter(({ game }) => !isSpelling(game));
  const spelling: Subject = { title: t`Spelling`, total: "spellingTotal", columns: spelt };
  const guessing: Subject = { title: t`Guessing letters`, total: "total", columns: guessed };
  if (guessed.length === 0) return [spelling];
  return spelt.length === 0 ? [guessing] : [spelling, guessing];
}

/** Homework that was this pupil's, and whose date has passed. */
export function wasDue({ notSet }: PupilsMarks, { game: { due }, at }: Marked): boolean {
  return due !== undefined && hasPassed(due) && !notSet?.includes(at);
}

function bandOf({ won, set }: Mark): (typeof BANDS)[number] | undefined {
  return BANDS.find(({ from }) => won / set >= from);
}

function Sign({ of }: { of: Mark }): JSX.Element {
  return <span data-sign={bandOf(of)?.sign} aria-hidden="true" />;
}

export function Score({ mark }: { mark: Mark | null | undefined }): JSX.Element {
  if (!mark) return <>–</>;
  const { won, played, set, late, looked } = mark;
  const left = set - played;
  return (
    <>
      <Sign of={mark} />
      {won}/{set}
      {late && (
        <small>
          {" "}
          {t({ message: "late", comment: "Homework that was done after its due date." })}
        </small>
      )}
      {left > 0 && (
        <div class="aside">
          {t({
            message: `${left} not done`,
            comment: "Words of the homework that the pupil has yet to try.",
          })}
        </div>
      )}
      {looked && (
        <div class="aside">
          {t({
            message: `${looked} looked at`,
            comment: "Words that the pupil was shown, in place of hearing them.",
          })}
        </div>
      )}
    </>
  );
}

/** A cell that is shaded by this mark. */
export function Shaded({ by, children }: RenderableProps<{ by?: Mark | null }>): JSX.Element {
  return <td class={by ? bandOf(by)?.name : undefined}>{children}</td>;
}

function TestLine({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="tested">
      <small>{t`Test`}</small> {children}
    </div>
  );
}

/** A pupil's week: the first go, the days practised, and the test, which gives the shade once it is taken. */
export function WeekCell({ pupil, week }: { pupil: PupilsMarks; week: Week }): JSX.Element {
  const { marks, notSet } = pupil;
  const [first, ...tests] = withTests(week).filter(({ at }) => !notSet?.includes(at));
  if (!first) return <td />;
  const mark = marks[first.at];
  const { days = 0, latest } = mark ?? {};
  return (
    <Shaded by={tests.map(({ at }) => marks[at]).find(Boolean) ?? mark}>
      <Score mark={mark} />
      {days > 0 && (
        <div class="aside">
          {plural(days, { one: "# day", other: "# days" })}
          {latest !== undefined &&
            ` · ${t({ message: `latest ${latest}`, comment: "The score of the pupil's last whole go." })}`}
        </div>
      )}
      {tests.map(({ at }) => (
        <TestLine key={at}>
          <Score mark={marks[at]} />
        </TestLine>
      ))}
    </Shaded>
  );
}

function Average({ of }: { of: Mark }): JSX.Element {
  return (
    <>
      <Sign {...{ of }} />
      {of.set > 0 ? percent(of.won / of.set) : "–"}
    </>
  );
}

export function AverageCell({ total, tests = [] }: { total: Mark; tests?: Mark[] }): JSX.Element {
  return (
    <Shaded by={tests.find(bandOf) ?? total}>
      <Average of={total} />
      {tests.map((test, at) => (
        <TestLine key={at}>
          <Average of={test} />
        </TestLine>
      ))}
    </Shaded>
  );
}

export interface PupilsSubject {
  pupil: PupilsMarks;
  subject: Subject;
}

/** Homework that was never started is not in the total, so once overdue it is counted beside it. */
export function TotalCell({ pupil, subject }: PupilsSubject): JSX.Element {
  const total = pupil[subject.total];
  const band = bandOf(total);
  const missing = subject.columns
    .flatMap(withTests)
    .filter((column) => !pupil.marks[column.at] && wasDue(pupil, column)).length;
  return (
    <td class={`total ${band?.name ?? ""}`}>
      <Sign of={total} />
      {band ? `${total.won}/${total.set}` : "–"}
      {band && <small> ({percent(total.won / total.set)})</small>}
      {missing > 0 && (
        <div class="aside">
          {t({
            message: `${missing} not started`,
            comment: "Pieces of homework that are past their due date.",
          })}
        </div>
      )}
    </td>
  );
}

export function Legend(): JSX.Element {
  return (
    <ul class="tally small">
      {BANDS.map(({ from, sign }, at) => (
        <li key={sign}>
          {sign} {percent(from)}–{percent((BANDS[at - 1]?.from ?? 1.01) - 0.01)}
        </li>
      ))}
    </ul>
  );
}
