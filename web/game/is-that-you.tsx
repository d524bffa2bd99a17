import type { JSX } from "preact";
import type { IfKnown } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../ui/action";
import { catchFocus } from "../ui/page";

interface IsThatYouProps {
  typed: string;
  /** This device's players of that name. */
  names: string[];
  ended: boolean;
  play(name: string, ifKnown: IfKnown): unknown;
  back(): void;
}

/** The heading takes the focus, so that a second Enter cannot sign one pupil in as another. */
export function IsThatYou({ typed, names, ended, play, back }: IsThatYouProps): JSX.Element {
  const [name] = names;
  return (
    <div class="stack">
      <h2 tabIndex={-1} ref={catchFocus}>
        {names.length > 1
          ? t`More than one ${typed} has played on this device. Are you one of them?`
          : t`${name} has played on this device before. Is that you?`}
      </h2>
      <div class="row">
        {names.map((name) => (
          <Action key={name} run={() => play(name, "return")}>{t`Yes, I’m ${name}`}</Action>
        ))}
        {!ended && <Action run={() => play(typed, "new")}>{t`No, I’m another ${typed}`}</Action>}
      </div>
      <Action kind="quiet" run={back}>{t`Type the name again`}</Action>
    </div>
  );
}
