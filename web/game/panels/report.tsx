import type { JSX } from "preact";
import { givenTitle } from "#common/protocol/packs";
import { reportOf } from "#common/protocol/report";
import { t } from "#i18n";
import { answerTo, gameApi } from "../../net/api";
import { sendOnce } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { dayOf } from "../../ui/wording";
import type { SessionProps } from "../session-props";
import { goToGame } from "../start-game";
import { DownloadReport } from "./download-report";
import { Grids } from "./report-grid";
import { useRounds } from "./rounds";
import "./report.css";

export function Report({ view, open, parts }: SessionProps): JSX.Element {
  const { value: rounds, placeholder } = useRounds(view, view.resultCount);
  if (!rounds) return placeholder;
  const report = reportOf(view.players ?? [], rounds);
  const untouched = [...new Set(view.untouched?.map(({ word }) => word))];
  if (report.words.length + untouched.length === 0)
    return <p>{t`The report starts with the first finished word.`}</p>;
  const { missedWords, pupils } = report;
  const revise = (): Promise<void> =>
    sendOnce("revise", (id) =>
      answerTo(gameApi.revise.$post({ param: { code: view.code }, json: { id } })),
    ).then(goToGame);
  const lookers = pupils.filter(({ looked }) => looked).length;
  const isTeams = "teams" in view;
  const game = [view.class?.name, givenTitle(view) ?? t`Game ${view.code}`]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <p class="small">{t`${game}, as of ${dayOf(Date.now())}`}</p>
      <p class="small no-print">{t`Keep this page off the projector.`}</p>
      <div class="row no-print">
        {missedWords.length + untouched.length > 0 && (
          <Action kind="primary" run={revise}>{t`New game from the missed words`}</Action>
        )}
        <Action run={() => print()}>{t`Print`}</Action>
        <DownloadReport {...{ view, rounds, parts }} />
        <Action kind="quiet" run={() => open("results")}>{t`Save as a file`}</Action>
      </div>
      <parts.ReportWords {...report} language={view.language} />
      {untouched.length > 0 && <p>{t`Nobody tried: ${untouched.join(", ")}`}</p>}
      {lookers > 0 && (
        <p>👀 {t`Pupils who were shown words, in place of hearing them: ${lookers}`}</p>
      )}
      <h2>{isTeams ? t`Team by word` : t`Pupil by word`}</h2>
      <Grids
        {...report}
        scoreHeading={parts.scores.heading}
        wordCount={"homework" in view ? view.wordCount : undefined}
        nameHeading={isTeams ? t`Team` : t`Pupil`}
      />
      <parts.ReportKey {...report} language={view.language} />
    </>
  );
}
