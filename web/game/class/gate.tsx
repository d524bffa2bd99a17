import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassView } from "#common/protocol/class-views";
import type { GameClass } from "#common/protocol/views";
import { t } from "#i18n";
import { fetchGame, toApiError } from "../../net/api";
import { Action } from "../../ui/action";
import { Loading } from "../../ui/lazy";
import { messageOf } from "../../ui/toast";
import type { SessionProps } from "../session-props";
import { hasSaidWho, sayWho, setWho } from "../who";
import { SignIn } from "./sign-in";
import { useClass } from "./use-class";

// A pupil's game and their class's page both take all they need from here, so it is one chunk.
export { ClassOnward } from "./class-onward";
export { useFollowing, useRememberedClass } from "./following";
export { SignIn };

type GateProps = SessionProps & { of: GameClass };

/** Adds the names that can still be picked, which a pupil who is signed in does not need. */
function WithFreeNames(props: Parameters<typeof SignIn>[0]): JSX.Element {
  const { freeNames, wasRemoved } = useClass(props.code).value ?? {};
  return <SignIn {...props} {...{ freeNames, wasRemoved }} />;
}

function Join({ view, connection }: GateProps): JSX.Element {
  const [problem, setProblem] = useState(
    view.nameRemoved ? t`The host took you out of this game.` : "",
  );
  const join = (): unknown =>
    connection.send({ type: "play" }).catch((error) => setProblem(messageOf(error)));
  useEffect(() => void (problem || join()), [view.locked]);
  if (!problem) return <Loading />;
  return (
    <section class="sheet centre">
      <p class="warning" role="alert">
        {problem}
      </p>
      <Action kind="primary" run={join}>{t`Try to join`}</Action>
      <Action
        kind="quiet"
        run={() => sayWho(connection)}
      >{t`Not ${view.class?.pupil?.name}?`}</Action>
    </section>
  );
}

/** Shown in place of a class's game until a pupil has said who they are, and has joined. */
export function Gate(props: GateProps): JSX.Element {
  const { view, connection, of } = props;
  const [wasSignedIn] = useState(of.pupil !== null);
  const done = async (answer?: ClassView): Promise<void> => {
    if (!answer) return sayWho(connection, view);
    if ("you" in answer) setWho(answer.you.id);
    try {
      connection.feed.show(await fetchGame(view.code));
    } catch (error) {
      // The game may be private to the pupil who was signed in before.
      connection.feed.noteError(toApiError(error));
      throw error;
    }
  };
  if (hasSaidWho(view)) return <Join {...props} />;
  const Asking = wasSignedIn && of.pupil ? SignIn : WithFreeNames;
  return <Asking {...of} done={done} />;
}
