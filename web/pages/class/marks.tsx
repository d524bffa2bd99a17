// The pages that show a class's marks to its teachers, and to nobody else.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { useClass } from "../../game/class/use-class";
import { ApiError, answerTo, classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { DownloadWorkbook } from "../../ui/download-workbook";
import { Heading, Page } from "../../ui/page";
import { Notice, SheetPage } from "../../ui/sheet-page";
import { useListener, useWhenShown } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { dayOf } from "../../ui/wording";
import { TeacherHint } from "../key-hints";
import { Legend, type MarksProps, subjectsOf } from "./mark";
import { marksSheets } from "./marks-sheets";
import { MarksTables } from "./marks-tables";
import { HardWords } from "./marks-words";
import { Slips } from "./slips";
import "../../ui/cards.css";
import "./class.css";

export { OwnWeeks } from "./weeks-table";

interface ClassMarksProps extends MarksProps {
  reload(): void;
  /** False on the first render, so that the first table appears without waiting for the rest. */
  isPainted: boolean;
}

function ClassMarks({ code, marks, reload, isPainted }: ClassMarksProps): JSX.Element {
  const [printing, setPrinting] = useState(false);
  useListener("beforeprint", () => setPrinting(true));
  useListener("afterprint", () => setPrinting(false));
  const { name } = marks;
  return (
    <section class="sheet wide">
      <Heading>{t`Marks of ${name}`}</Heading>
      <p class="small">
        {t`As of ${dayOf(Date.now())}.`}{" "}
        <span class="no-print">{t`Keep this page off the projector.`}</span>
      </p>
      <div class="row no-print">
        <Action run={() => print()}>{t`Print`}</Action>
        <a class="button" href={`/c/${code}/slips`}>{t`Slips for home`}</a>
        <DownloadWorkbook name={t`Marks of ${name}`} sheets={() => marksSheets(marks)} />
        <a href={`/api/classes/${code}/marks.csv`} download>{t`Download as CSV`}</a>
        <Action kind="quiet" run={reload}>{t`Refresh`}</Action>
        <a href={`/c/${code}`}>{t`Back to ${name}`}</a>
      </div>
      {subjectsOf(marks)
        .slice(0, isPainted ? undefined : 1)
        .map((subject) => (
          <MarksTables key={subject.total} {...{ code, marks, subject, printing }} />
        ))}
      <Legend />
      <p class="small">{t`A mark is out of the words set. In spelling, only a right first try counts. A week shows the first go, the days practised and the test. A dash is a game in which the pupil made no move, and is in no total or average. A race’s word counts once it has closed: in spelling for all who were there, and otherwise for those who tried it.`}</p>
      {isPainted && <HardWords code={code} marks={marks} printing={printing} />}
    </section>
  );
}

/** When this browser stops being a teacher's, a reload is refused, which clears the marks. */
function SignOutWatch({ code, reload }: { code: string; reload(): void }): null {
  const { value, error } = useClass(code);
  const isLost = value ? !("pupils" in value) : error !== undefined;
  useEffect(() => void (isLost && reload()), [isLost]);
  return null;
}

export function Marks({ code, part }: { code: string; part?: string }): JSX.Element {
  const loaded = useLoad(() => answerTo(classApi.marks.$get({ param: { code } })));
  const { value: marks, placeholder, reload, error } = loaded;
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(marks !== undefined), [marks]);
  useWhenShown(reload);
  const failure = error instanceof ApiError ? error.failure : undefined;
  if (failure?.code === "not_found")
    return <Notice title={t`That class is not here`}>{failure.message}</Notice>;
  if (failure?.code === "not_host") {
    return (
      <SheetPage title={t`Marks`} kind="centre">
        <p>{failure.message}</p>
        <a class="button primary" href={`/c/${code}`}>{t`Go to the class`}</a>
        <TeacherHint />
      </SheetPage>
    );
  }
  if (!marks) return <Page title={t`Marks`}>{placeholder}</Page>;
  const { name } = marks;
  const Body = part === "marks" ? ClassMarks : Slips;
  return (
    <Page title={t`Marks of ${name}`}>
      {failure && placeholder}
      <Body {...{ code, marks, reload, isPainted }} />
      {isPainted && <SignOutWatch code={code} reload={reload} />}
    </Page>
  );
}
