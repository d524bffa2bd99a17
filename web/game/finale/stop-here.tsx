import type { JSX } from "preact";
import { t } from "#i18n";
import { Confirm } from "../../ui/confirm";
import type { SessionProps } from "../session-props";

export function StopHere({ connection }: Pick<SessionProps, "connection">): JSX.Element {
  return (
    <Confirm
      question={t`The game ends, and the podium shows.`}
      answer={t`Stop here`}
      run={() => connection.send({ type: "end" })}
    >{t`Stop here`}</Confirm>
  );
}
