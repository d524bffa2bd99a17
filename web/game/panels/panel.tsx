import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "../../ui/action";
import { lazy } from "../../ui/lazy";
import { FORMATS } from "../formats";
import type { ScreenName, SessionProps } from "../formats/format";
import { Options } from "./options";
import { Results } from "./results";
import "../../ui/cards.css";

const Invitation = lazy(async () => (await import("./invitation")).Invitation);

const SCREENS: Record<ScreenName, [title: string, Body: ComponentType<SessionProps>]> = {
  invite: ["Invite players", ({ view }) => <Invitation code={view.code} />],
  results: ["Results", Results],
  thanks: ["Thank you for playing, have a great day!", Results],
  report: ["Class report", lazy(async () => (await import("./report")).Report)],
  options: ["Options", Options],
  "set-word": ["Set a word", lazy(async () => (await import("./set-word")).SetWord)],
};

/** A screen that opens over the game. */
export function Screen({ name, ...session }: SessionProps & { name: ScreenName }): JSX.Element {
  const { view, close } = session;
  const [title, Body] = SCREENS[name];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [name]);
  const finalScreen = view.ended && name === "results";
  useEffect(() => {
    const leave = ({ key }: KeyboardEvent): unknown =>
      key === "Escape" && history.state?.screen && !finalScreen && close();
    addEventListener("keyup", leave);
    return () => removeEventListener("keyup", leave);
  }, [finalScreen]);
  const myTurn = FORMATS[view.format].isMyTurn(view);
  return (
    <section class={`sheet ${name}`}>
      <div class="row spread">
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {!finalScreen && (
          <Action kind={myTurn ? "primary" : undefined} run={close}>
            {myTurn ? "Your turn! Back to the game" : "Back to the game"}
          </Action>
        )}
      </div>
      {finalScreen && (
        <p class="note">
          This game has ended. <a href="/">Start a new one</a>
        </p>
      )}
      <Body {...session} />
    </section>
  );
}
