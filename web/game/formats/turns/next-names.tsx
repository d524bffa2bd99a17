import type { JSX } from "preact";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import type { SessionProps } from "../../session-props";

/** One tap starts a round for someone who has played here. */
export function NextNames({
  view,
  connection,
  done,
}: SessionProps<"turns"> & { done?(): void }): JSX.Element {
  return (
    <>
      {view.turns.nextNames.map((name, at) => (
        <Action
          key={name}
          kind={view.countEach && at === 0 ? "primary" : undefined}
          run={() => connection.send({ type: "play", name }).then(done)}
        >{t`${name}’s turn`}</Action>
      ))}
    </>
  );
}
