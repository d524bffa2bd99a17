// One pupil's page, or every pupil's, each of which prints on a sheet of its own.

import type { JSX } from "preact";
import type { LastWrote } from "#common/protocol/class-views";
import { plural, t } from "#i18n";
import { Action } from "../../ui/action";
import { Heading } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { dayOf } from "../../ui/wording";
import {
  Legend,
  type MarksProps,
  type PupilsSubject,
  subjectsOf,
  TotalCell,
  wasDue,
  withTests,
} from "./mark";
import { WeeksTable } from "./weeks-table";
import "./slips.css";
import { answerTo, classApi } from "../../net/api";

interface WordsProps {
  words: LastWrote["pupils"][number]["words"];
  most: number;
  hasPlayed: boolean;
}

/** Keeps each slip to one sheet when the whole class is printed. */
const BRIEF = { games: 6, words: 24 };

function WordsToLearn({ words, most, hasPlayed }: WordsProps): JSX.Element {
  if (words.length === 0)
    return (
      <p>{hasPlayed ? t`No word is waiting to be learnt.` : t`No word has been tried yet.`}</p>
    );
  const more = words.length - most;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Word`}</th>
            <th scope="col">{t`Last written as`}</th>
          </tr>
        </thead>
        <tbody translate={false}>
          {words.slice(-most).map(({ word, typed, language }, at) => (
            <tr key={at} lang={language}>
              <th scope="row">{word}</th>
              <td>{typed === word ? `${word} ✓` : <i>{typed ?? "–"}</i>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && (
        <p class="small">
          {plural(more, { one: "And # earlier word.", other: "And # earlier words." })}
        </p>
      )}
    </>
  );
}

function SubjectMarks({ pupil, subject, most }: PupilsSubject & { most: number }): JSX.Element {
  const weeks = subject.columns
    .filter((week) => withTests(week).some((each) => pupil.marks[each.at] || wasDue(pupil, each)))
    .reverse()
    .slice(0, most);
  return (
    <>
      <WeeksTable
        label={`${pupil.name}: ${subject.title}`}
        title={subject.title}
        weeks={weeks}
        marks={pupil.marks}
      />
      <table class="in-all">
        <tbody>
          <tr>
            <th scope="row">{t`Total`}</th>
            <TotalCell {...{ pupil, subject }} />
          </tr>
        </tbody>
      </table>
    </>
  );
}

export function Slips({ code, marks }: MarksProps): JSX.Element {
  const { value: wrote, placeholder } = useLoad(
    () => answerTo(classApi["last-wrote"].$get({ param: { code } })),
    marks,
  );
  const only = Number(new URLSearchParams(location.search).get("pupil"));
  const pupils = marks.pupils.filter(({ id }) => !only || id === only);
  const most = only ? { games: Infinity, words: Infinity } : BRIEF;
  const subjects = subjectsOf(marks);
  return (
    <section class="sheet slips">
      <div class="stack no-print">
        <Heading>
          {only ? (pupils[0]?.name ?? t`That pupil is not in this class.`) : t`Slips for home`}
        </Heading>
        <p class="small">{t`Keep this page off the projector.`}</p>
        <div class="row">
          <Action kind="primary" disabled={!wrote} run={() => print()}>{t`Print`}</Action>
          <a href={`/c/${code}/marks`}>{t`Back to the marks`}</a>
        </div>
      </div>
      {!wrote && placeholder}
      {wrote &&
        pupils.map((pupil) => (
          <article key={pupil.id} class="card stack slip">
            <h2 class={only ? "on-paper" : undefined}>{pupil.name}</h2>
            <p class="small">
              {marks.name} · {dayOf(Date.now())}
            </p>
            {subjects.map((subject) => (
              <SubjectMarks key={subject.total} {...{ pupil, subject }} most={most.games} />
            ))}
            <Legend />
            <h2 class="small">{t`Words to learn`}</h2>
            <WordsToLearn
              words={wrote.pupils.find(({ id }) => id === pupil.id)?.words ?? []}
              most={most.words}
              hasPlayed={pupil.marks.some((mark) => mark?.played)}
            />
          </article>
        ))}
    </section>
  );
}
