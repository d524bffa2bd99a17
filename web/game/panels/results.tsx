import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FOLDER_DAYS, SESSION_DAYS } from "../../../worker/common/limits";
import type { FormatName, Result, Saved, View } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { CopyLink } from "../../ui/copy-link";
import { Table } from "../../ui/table";
import { counted } from "../../ui/wording";
import type { SessionProps } from "../session-props";
import { useRounds } from "./use-rounds";
import "./results.css";

/** How a format shows its results to those who may see them all. */
export interface ResultsPolicy<Name extends FormatName = FormatName> {
  /** The screen may be on a projector, so the table starts folded; and the file is a spreadsheet. */
  forClass: boolean;
  /** Changes whenever a player's own results may have. */
  ownRoundsNews?(view: View<Name>): string;
  Summary?(props: SessionProps<Name>): JSX.Element | null;
  /** Above a player's own words. */
  OwnSummary?(props: SessionProps<Name>): JSX.Element;
}

export interface ResultsProps extends SessionProps {
  results: ResultsPolicy;
}

const CLASSIC_FILENAME = "hangmanresults.txt";

function SaveForm({
  view: { code, picture },
  defaultValue,
}: {
  view: View;
  defaultValue?: string;
}): JSX.Element {
  const placeholder = picture === "balloons" ? "results.txt" : CLASSIC_FILENAME;
  const [saved, setSaved] = useState<Saved>();

  const save = async (typed: string): Promise<void> => {
    setSaved(undefined);
    const filename = typed || placeholder;
    // It has no id: a file never takes a round twice, and a second press must add any that are new.
    const answer = await api("post", "/sessions/:code/save", {
      param: { code },
      json: { filename },
    });

    setSaved(answer);
    // Leaving the page for a download would close its socket.
    Object.assign(document.createElement("a"), { href: answer.url, download: "" }).click();
  };
  return (
    <div class="card stack no-print">
      <Ask
        label="Enter the filename"
        button="Save"
        field={{ placeholder, defaultValue }}
        submit={save}
      />
      <p role="status" class="note">
        {saved?.added === 0 &&
          `Nothing new to add: ${saved.filename} has all these rounds already.`}
        {saved && saved.added > 0 && `Added ${counted(saved.added, "round")} to ${saved.filename}.`}
      </p>
      {saved && (
        <>
          <a class="button" href={saved.url} download>
            Download {saved.filename}
          </a>
          <p class="small">Anyone who has this link can read the file:</p>
          <CopyLink label="Share link" url={saved.shareUrl} />
        </>
      )}
      <p class="small">
        The same name adds to the same file, and a name that ends in .csv opens in a spreadsheet.{" "}
        <a href="/results">Your files</a> stay until you delete them, or go unused for {FOLDER_DAYS}{" "}
        days. This game is deleted after {SESSION_DAYS} days without play.
      </p>
    </div>
  );
}

function Everyone({ rounds }: { rounds: Result[] }): JSX.Element {
  return (
    <Table
      kind="results"
      label="Every round"
      columns={["Name", "won or lost", "incorrect count", "word"]}
    >
      {rounds.map(({ name, status, incorrectCount, word }, at) => (
        <tr key={at}>
          <td>{name}</td>
          <td class={status === "won" ? "hit" : "miss"}>{status}</td>
          <td>{incorrectCount}</td>
          <td>{word}</td>
        </tr>
      ))}
    </Table>
  );
}

function OwnWords({ rounds }: { rounds: Result[] }): JSX.Element {
  return (
    <ul class="card lines own-words" aria-label="Your words">
      {rounds.map(({ word, clue, status, incorrectCount }, at) => (
        <li key={at}>
          <strong>{word}</strong>
          <span class={status === "won" ? "hit" : "miss"}>
            {status}, {counted(incorrectCount, "miss", "misses")}
          </span>
          {clue && <p>{clue}</p>}
        </li>
      ))}
    </ul>
  );
}

export function Results({
  results: { forClass, Summary, OwnSummary, ownRoundsNews },
  ...session
}: ResultsProps): JSX.Element {
  const { view, open } = session;
  const { resultCount } = view;
  const news = resultCount ?? ownRoundsNews?.(view);
  const { value: rounds, placeholder } = useRounds(view, news);
  if (!rounds) return placeholder;
  const own = resultCount === undefined;
  const Above = own ? OwnSummary : Summary;
  const summary = Above && <Above {...session} />;
  if (rounds.length === 0 || own) {
    return (
      <>
        {summary}
        {rounds.length > 0 ? (
          <OwnWords rounds={rounds} />
        ) : (
          <p>
            {own
              ? "Your words show here once they are over."
              : "No round has been finished, so there is nothing to show or save."}
          </p>
        )}
      </>
    );
  }
  const report = view.isHost && (
    <Action run={() => open("report")}>{forClass ? "Class report" : "Report"}</Action>
  );
  if (!forClass) {
    return (
      <>
        {summary}
        <Everyone rounds={rounds} />
        <SaveForm view={view} />
        {report}
      </>
    );
  }
  // The host's screen may be mirrored, so who did badly is one more click away.
  return (
    <>
      {summary}
      <SaveForm view={view} defaultValue="class-results.csv" />
      <p class="small">The report and the table show how everyone did. Stop mirroring first.</p>
      {report}
      <details>
        <summary>Table of {counted(rounds.length, "round")}</summary>
        <Everyone rounds={rounds} />
      </details>
    </>
  );
}
