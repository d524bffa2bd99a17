import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../../worker/common/protocol";
import { Action } from "../../../ui/action";
import { entryState, updateEntry } from "../../../ui/history";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";
import { counted, dateOf } from "../../../ui/wording";
import { Roll } from "../../class/roll";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import "../../../ui/cards.css";

declare module "../../../ui/history" {
  interface EntryState {
    inviting?: boolean;
  }
}

function ProgressTable({
  view: { players = [], wordCount, class: ofClass },
  projected,
}: SessionProps<"homework"> & { projected?: boolean }): JSX.Element {
  return (
    <>
      <h2>Who has got how far</h2>
      {players.length === 0 ? (
        <p>Nobody has started.</p>
      ) : (
        <Table
          label="Progress"
          columns={["Name", "Words done", ...(projected ? [] : ["Won at first try"])]}
        >
          {players.map(({ id, name, done, score }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Progress max={wordCount} value={done}>
                  {done} of {wordCount}
                </Progress>
              </td>
              {!projected && <td>{score}</td>}
            </tr>
          ))}
        </Table>
      )}
      {ofClass && <Roll {...ofClass} />}
    </>
  );
}

/** The game's code may be on a projector, so scores wait until the host has moved on from it. */
function useInviting({ players }: View): [inviting: boolean, toggle: () => void] {
  const [inviting, setInviting] = useState(entryState().inviting ?? players?.length === 0);
  useEffect(() => updateEntry({ inviting }), [inviting]);
  return [inviting, () => setInviting(!inviting)];
}

export function Summary(session: SessionProps<"homework">): JSX.Element {
  const [projected, toggle] = useInviting(session.view);
  return (
    <>
      <ProgressTable {...session} projected={projected} />
      <Action run={toggle}>{projected ? "Show words won" : "Hide scores"}</Action>
    </>
  );
}

export function Overview({
  play,
  ...session
}: SessionProps<"homework"> & { play(): void }): JSX.Element {
  const { view, open } = session;
  const [inviting, toggle] = useInviting(view);
  return (
    <section class="sheet">
      <Heading>Homework: {counted(view.wordCount, "word")}</Heading>
      {view.class && (
        <p>
          <a href={`/c/${view.class.code}`}>{view.class.name}</a>
          {view.title && ` · ${view.title}`}
          {view.class.due && ` · due ${dateOf(view.class.due)}`}
        </p>
      )}
      {inviting && <Invitation {...session} />}
      <ProgressTable {...session} projected={inviting} />
      <p class="small">Come back to this table from the home page whenever you like.</p>
      <div class="row">
        <Action kind="primary" run={toggle}>
          {inviting ? "Show words won" : "Hide scores, and show the code"}
        </Action>
        <Action run={() => open("report")}>Class report</Action>
        <Action run={() => open("options")}>
          {view.class ? "Players" : "Players and personal codes"}
        </Action>
        <Action kind="quiet" run={play}>
          Play on this device
        </Action>
      </div>
    </section>
  );
}
