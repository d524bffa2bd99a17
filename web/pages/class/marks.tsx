import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { DownloadWorkbook } from "../../ui/download-workbook";
import { Heading } from "../../ui/page";
import { useListener } from "../../ui/use-events.ts";
import { dayOf } from "../../ui/wording";
import { Legend, subjectsOf } from "./mark";
import { marksSheets } from "./marks-sheets";
import { MarksTables } from "./marks-tables";

import { Words } from "./marks-words";
import { type MarksProps, WithMarks } from "./with-marks";

export { Slips } from "./slips";
export { OwnWeeks } from "./weeks-table";

function ClassMarks({ code, marks, reload, isPainted }: MarksProps): JSX.Element {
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
      {isPainted && <Words code={code} marks={marks} printing={printing} />}
    </section>
  );
}

export function Marks({ code }: { code: string }): JSX.Element {
  return <WithMarks code={code} Body={ClassMarks} />;
}
