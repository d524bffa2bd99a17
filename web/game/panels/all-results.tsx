import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FOLDER_DAYS } from "#common/protocol/limits";
import { goCounter } from "#common/protocol/report";
import { isSpelling, isSuccess } from "#common/protocol/rules";
import type { DetailedResult, Saved } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { Trans } from "#trans";
import { answerTo, gameApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { CopyLink } from "../../ui/copy-link";
import { download } from "../../ui/download-workbook";
import { Table } from "../../ui/table";
import type { SessionProps } from "../session-props";
import { DownloadReport } from "./download-report";
import { inGo, statusOf } from "./rounds";

const CLASSIC_FILENAME = "hangmanresults.txt";

interface SaveFormProps extends SessionProps {
  /** The way to download without saving. */
  children?: JSX.Element;
}

function SaveForm({ view: { code, picture }, format, children }: SaveFormProps): JSX.Element {
  const results = t({ message: "results", context: "filename" });
  const placeholder = picture === "balloons" ? `${results}.txt` : CLASSIC_FILENAME;
  const spreadsheet = `${t({ message: "class-results", context: "filename" })}.csv`;
  const [saved, setSaved] = useState<Saved>();

  const save = async (typed: string): Promise<void> => {
    setSaved(undefined);
    const filename = typed || placeholder;
    // No `sendOnce`: a second press must add any new rounds, and the server adds none twice.
    const answer = await answerTo(gameApi.save.$post({ param: { code }, json: { filename } }));
    setSaved(answer);
    // Leaving the page for a download would close its socket.
    download(answer.url, "");
  };
  return (
    <div class="card stack no-print">
      <Ask
        name="filename"
        label={t`Enter the filename`}
        button={t`Save`}
        field={{ placeholder }}
        initial={format.forClass ? spreadsheet : undefined}
        submit={save}
      />
      <p role="status" class="note">
        {saved?.added === 0 &&
          t`Nothing new to add: ${saved.filename} has all these rounds already.`}
        {saved &&
          saved.added > 0 &&
          t`Added ${plural(saved.added, { one: "# round", other: "# rounds" })} to ${saved.filename}.`}
      </p>
      {saved && (
        <>
          <a href={saved.url} download>
            {saved.filename}
          </a>
          <p class="small">{t`Anyone who has this link can read the file:`}</p>
          <CopyLink label={t`Share link`} url={saved.shareUrl} />
          <p class="small">
            <Trans>
              <a href="/results">Your files</a> stay until you delete them, or go unused for{" "}
              {FOLDER_DAYS} days.
            </Trans>
          </p>
        </>
      )}
      <p class="small">
        {t`The same name adds to the same file, and a name that ends in .csv opens in a spreadsheet.`}
      </p>
      {children}
    </div>
  );
}

function Everyone({ rounds }: { rounds: DetailedResult[] }): JSX.Element {
  const goOf = goCounter();
  return (
    <Table
      kind="results"
      label={t`Every round`}
      columns={[t`Name`, t`won or lost`, t`incorrect count`, t`word`]}
    >
      {rounds
        .map((round) => inGo(round, goOf(round)))
        .map(({ name, incorrectCount, word, ...outcome }, at) => (
          <tr key={at}>
            <td>{name}</td>
            <td class={isSuccess(outcome) ? "hit" : "miss"}>{statusOf(outcome)}</td>
            <td>{incorrectCount}</td>
            <td>{word}</td>
          </tr>
        ))}
    </Table>
  );
}

/** For those who may see and save the whole table. */
export function AllResults(props: SessionProps & { rounds: DetailedResult[] }): JSX.Element {
  const { view, open, rounds } = props;
  const { forClass } = props.format;
  if (rounds.length === 0)
    return <p>{t`No round has been finished, so there is nothing to show or save.`}</p>;
  const report = view.isHost && (
    <Action run={() => open("report")}>{forClass ? t`Class report` : t`Report`}</Action>
  );
  // The text file has only "won" or "lost", and so neither what was written nor any points.
  const workbook = (forClass || isSpelling(view) || "teams" in view) && (
    <DownloadReport kind="primary" {...props} />
  );
  if (!forClass) {
    return (
      <>
        <Everyone rounds={rounds} />
        {workbook}
        <SaveForm {...props}>
          <a
            class={workbook ? "button" : "button primary"}
            href={`/api/sessions/${view.code}/results.txt`}
            download
          >{t`Download`}</a>
        </SaveForm>
        {report}
      </>
    );
  }
  // The host's screen may be on a projector, so the table of who did badly starts folded.
  return (
    <>
      {workbook}
      <SaveForm {...props} />
      <p class="small">{t`The report and the table show how everyone did. Stop mirroring first.`}</p>
      {report}
      <details>
        <summary>{t`Table of ${plural(rounds.length, { one: "# round", other: "# rounds" })}`}</summary>
        <Everyone rounds={rounds} />
      </details>
    </>
  );
}
