import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "../../../ui/action";
import { entryState, updateEntry } from "../../../ui/history";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";
import { counted } from "../../../ui/wording";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import "../../../ui/cards.css";

declare module "../../../ui/history" {
  interface EntryState {
    inviting?: boolean;
  }
}

export function Summary({
  view: { players = [], wordCount },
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
    </>
  );
}

export function Overview({
  play,
  ...session
}: SessionProps<"homework"> & { play(): void }): JSX.Element {
  const { view, open } = session;
  // The code may be on a projector, so it never shares the screen with scores.
  const [inviting, setInviting] = useState(entryState().inviting ?? view.players?.length === 0);
  useEffect(() => updateEntry({ inviting }), [inviting]);
  return (
    <section class="sheet">
      <Heading>Homework: {counted(view.wordCount, "word")}</Heading>
      {inviting && <Invitation {...session} />}
      <Summary {...session} projected={inviting} />
      <p class="small">Come back to this table from the home page whenever you like.</p>
      <div class="row">
        <Action kind="primary" run={() => setInviting(!inviting)}>
          {inviting ? "Show words won" : "Hide scores, and show the code"}
        </Action>
        <Action run={() => open("report")}>Class report</Action>
        <Action run={() => open("options")}>Players and personal codes</Action>
        <Action kind="quiet" run={play}>
          Play on this device
        </Action>
      </div>
    </section>
  );
}
