import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FOLDER_DAYS, SESSION_DAYS } from "../../worker/common/limits";
import type { Belongings, RecentSession } from "../../worker/common/protocol";
import { Action } from "../ui/action";
import { counted, dayOf } from "../ui/wording";
import { FORMAT_NAMES } from "./format-names";
import "../ui/cards.css";
import "./recent.css";

const SHOWN_AT_FIRST = 5;

export function Recent({
  sessions,
  joined,
  files,
}: Belongings & { joined: RecentSession[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const byCode = new Map([...joined, ...sessions].map((session) => [session.code, session]));
  const games = [...byCode.values()].sort((a, b) => b.at - a.at);
  return (
    <div class="columns recent">
      <section class="card stack">
        <h2>Recent games</h2>
        <ul class="lines">
          {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ code, format, title, at }) => (
            <li key={code}>
              <a href={`/s/${code}`}>{code}</a>
              <span class="small">
                {title && `${title} · `}
                {FORMAT_NAMES[format].name} · {dayOf(at)}
              </span>
            </li>
          ))}
        </ul>
        {!all && games.length > SHOWN_AT_FIRST && (
          <Action kind="quiet" run={() => setAll(true)}>
            Show all {games.length}
          </Action>
        )}
        <p class="small">A game is deleted after {SESSION_DAYS} days without play.</p>
      </section>
      <section class="card stack">
        <h2>Recent files</h2>
        <ul class="lines">
          {files.slice(0, SHOWN_AT_FIRST).map(({ filename, url, rounds }) => (
            <li key={filename}>
              <a href={url}>{filename}</a>
              <span class="small">{counted(rounds, "round")}</span>
            </li>
          ))}
        </ul>
        {files.length === 0 && <p>None yet. Save one from a game’s results.</p>}
        <p class="small">
          Files stay until you delete them, or for {FOLDER_DAYS} days after your last visit.{" "}
          <a href="/device#forget">Forget this browser</a>
        </p>
      </section>
    </div>
  );
}
