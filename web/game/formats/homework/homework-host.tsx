import type { JSX } from "preact";
import { Action } from "../../../ui/action";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";
import { counted } from "../../../ui/wording";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import "../../../ui/cards.css";

export function Summary({
  view: { players = [], wordCount },
}: SessionProps<"homework">): JSX.Element {
  return (
    <>
      <h2>Who has got how far</h2>
      {players.length === 0 ? (
        <p>Nobody has started.</p>
      ) : (
        <Table label="Progress" columns={["Name", "Words done", "Won"]}>
          {players.map(({ id, name, done, score }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Progress max={wordCount} value={done}>
                  {done} of {wordCount}
                </Progress>
              </td>
              <td class="whole">{score}</td>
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
  return (
    <section class="sheet">
      <Heading>Homework: {counted(view.wordCount, "word")}</Heading>
      <Invitation {...session} />
      <Summary {...session} />
      <p class="small">
        Only first tries count. Come back to this table from the home page whenever you like.
      </p>
      <div class="row">
        <Action kind="primary" run={() => open("report")}>
          Class report
        </Action>
        <Action run={() => open("options")}>Players and personal codes</Action>
        <Action kind="quiet" run={play}>
          Play on this device
        </Action>
      </div>
    </section>
  );
}
