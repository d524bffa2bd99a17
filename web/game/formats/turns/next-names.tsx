import type { JSX } from "preact";
import { Action } from "../../../ui/action";
import type { SessionProps } from "../../session-props";

/** One tap starts a round for someone who has played here. */
export function NextNames({ view, connection }: SessionProps<"turns">): JSX.Element {
  return (
    <>
      {view.turns.nextNames.map((name, at) => (
        <Action
          key={name}
          kind={view.countEach && at === 0 ? "primary" : undefined}
          run={() => connection.send({ type: "play", name })}
        >
          {name}’s turn
        </Action>
      ))}
    </>
  );
}
