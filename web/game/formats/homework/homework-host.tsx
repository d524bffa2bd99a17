import type { JSX } from "preact";
import { Action } from "../../../ui/action";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";
import { counted } from "../../../ui/wording";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import "../../../ui/cards.css";

export function Overview({
  view,
  open,
  play,
}: SessionProps<"homework"> & { play(): void }): JSX.Element {
  const { code, players = [], wordCount } = view;
  return (
    <section class="sheet">
      <Heading>Homework: {counted(wordCount, "word")}</Heading>
      <Invitation code={code} />
      <h2>Who has got how far</h2>
      {players.length === 0 ? (
        <p>
          Nobody has started yet. Send the link, and come back from the home page whenever you like.
        </p>
      ) : (
        <Table label="Progress" columns={["Name", "Words done"]}>
          {players.map(({ id, name, done }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Progress max={wordCount} value={done}>
                  {done} of {wordCount}
                </Progress>
              </td>
            </tr>
          ))}
        </Table>
      )}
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
