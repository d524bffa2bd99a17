// A class's marks as a workbook. Each mark is a plain number, so that a markbook can add it up.

import type { Marks, PupilsMarks } from "#common/protocol/class-views";
import { isSpellingHomework } from "#common/protocol/rules";
import { distinct } from "#common/text/names";
import { t } from "#i18n";
import type { Sheet } from "../../ui/write-workbook";
import { titleOf } from "../game-titles";
import { kindAndDayOf, type Subject, subjectsOf, WEEK_PARTS, type Week, withTests } from "./mark";

function headingsOf(columns: Pick<Week, "game">[]): string[] {
  return distinct(columns.map(({ game }) => `${titleOf(game)}, ${kindAndDayOf(game)}`));
}

interface Figure {
  heading: string;
  at: number;
  part: "won" | "days" | "latest";
}

/** A week of spelling has its columns side by side, and any other game has one. */
function figuresOf(weeks: Week[]): Figure[] {
  const headings = headingsOf(weeks);
  return weeks.flatMap(({ game, at, tests }, place): Figure[] => {
    const heading = headings[place] ?? "";
    if (!isSpellingHomework(game)) return [{ heading, at, part: "won" }];
    const { first, days, latest, test } = WEEK_PARTS;
    return [
      { heading: `${heading}: ${first}`, at, part: "won" },
      { heading: `${heading}: ${days}`, at, part: "days" },
      { heading: `${heading}: ${latest}`, at, part: "latest" },
      ...tests.map(({ at }): Figure => ({ heading: `${heading}: ${test}`, at, part: "won" })),
    ];
  });
}

function gridOf({ pupils }: Marks, { title, total, columns }: Subject): Sheet {
  const hasGroups = pupils.some(({ group }) => group);
  const figures = figuresOf(columns);
  const lookedBy = (marks: PupilsMarks["marks"]): number =>
    columns.flatMap(withTests).reduce((sum, { at }) => sum + (marks[at]?.looked ?? 0), 0);
  const ifLooked = <Cell>(cell: Cell): Cell[] =>
    pupils.some(({ marks }) => lookedBy(marks)) ? [cell] : [];
  const ifGroups = <Cell>(cell: Cell): Cell[] => (hasGroups ? [cell] : []);
  return {
    name: title,
    headings: [
      t`Pupil`,
      ...ifGroups(t`Group`),
      t`Total`,
      t`Out of`,
      "%",
      ...ifLooked(t`Looked at`),
      ...distinct(figures.map(({ heading }) => heading)),
    ],
    rows: pupils.map(({ name, group, marks, [total]: { won, set } }) => [
      name,
      ...ifGroups(group),
      ...(set > 0 ? [won, set, { share: won / set }] : [undefined, undefined, undefined]),
      ...ifLooked(lookedBy(marks) || undefined),
      ...figures.map(({ at, part }) => marks[at]?.[part]),
    ]),
  };
}

/** A row for each mark, with what does not fit in one number. */
function detailsOf({ pupils }: Marks, subjects: Subject[]): Sheet {
  const games = subjects.flatMap(({ title, columns }) => {
    const all = columns.flatMap(withTests);
    const headings = headingsOf(all);
    return all.map(({ at }, place) => ({ at, title, heading: headings[place] }));
  });
  return {
    name: t`Details`,
    headings: [
      t`Pupil`,
      t`Game`,
      t`Task`,
      t`Mark`,
      t`Out of`,
      t`Words tried`,
      t`Looked at`,
      t`Late`,
    ],
    rows: pupils.flatMap(({ name, marks }) =>
      games.flatMap(({ at, title, heading }) => {
        const mark = marks[at];
        if (!mark) return [];
        const { won, set, played, looked, late } = mark;
        return [[name, heading, title, won, set, played, looked, late && t`Yes`]];
      }),
    ),
  };
}

export function marksSheets(marks: Marks): Sheet[] {
  const subjects = subjectsOf(marks);
  return [...subjects.map((subject) => gridOf(marks, subject)), detailsOf(marks, subjects)];
}
