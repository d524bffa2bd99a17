import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { IfKnown, View } from "#common/protocol/views";
import { t } from "#i18n";
import { toApiError } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { lazy } from "../../ui/lazy";
import { recall, remember } from "../../ui/memory";
import type { SessionProps } from "../session-props";

const IsThatYou = lazy("IsThatYou", () => import("../is-that-you"));

interface NamePromptProps extends SessionProps {
  /** What to do if the name has played on this device before. "ask" allows for namesakes. */
  ifKnown?: IfKnown;
  /** Offers the name that was last given on this browser, and remembers this one. */
  remembers?: boolean;
  done?(view: View): void;
  children?: ComponentChildren;
}

export function NamePrompt(props: NamePromptProps): JSX.Element {
  const { view, connection, ifKnown, remembers, done, children } = props;
  const [namesake, setNamesake] = useState<{ typed: string; names: string[] }>();
  const name = remembers ? recall().name : undefined;
  const play = (name: string, ifKnown?: IfKnown): Promise<void> =>
    connection.send({ type: "play", name, ifKnown }).then(
      (joined) => {
        if (remembers) remember({ name: name.trim() });
        done?.(joined);
      },
      (error) => {
        const { failure } = toApiError(error);
        if (failure.key !== "nameKnownHere") throw error;
        setNamesake({ typed: name, ...failure.values });
      },
    );
  if (namesake)
    return (
      <IsThatYou {...namesake} ended={view.ended} play={play} back={() => setNamesake(undefined)} />
    );
  return (
    <Ask
      name="name"
      label={t`Enter your first name`}
      button={t`Start`}
      focus
      field={{ autocapitalize: "words" }}
      submit={(name) => play(name, ifKnown)}
    >
      {view.nameRemoved && <p class="warning">{t`The host removed a name that was used here.`}</p>}
      {view.locked && !view.isHost && view.namesHere.length === 0 && (
        <p class="warning">{t`This game is locked to new players. Ask the host to unlock it.`}</p>
      )}
      {name && !view.namesHere.includes(name) && (
        <div class="row">
          <Action run={() => play(name, ifKnown)}>{t`I’m ${name}`}</Action>
        </div>
      )}
      {children}
    </Ask>
  );
}
