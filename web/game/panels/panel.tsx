import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "../../ui/action";
import { entryState } from "../../ui/history";
import { lazy } from "../../ui/lazy";
import type { PanelName } from "../session-props";
import { Options, type OptionsProps } from "./options";
import { Results, type ResultsProps } from "./results";
import "../../ui/cards.css";

const Invitation = lazy("Invitation", () => import("./invitation"));

const PANELS: Record<PanelName, [title: string, Body: ComponentType<ResultsProps>]> = {
  invite: ["Invite players", Invitation],
  results: ["Results", Results],
  thanks: ["Thank you for playing, have a great day!", Results],
  report: ["Class report", lazy("Report", () => import("./report"))],
  options: ["Options", Options],
  "set-word": ["Set a word", lazy("SetWord", () => import("./set-word"))],
};

interface PanelProps extends ResultsProps, OptionsProps {
  name: PanelName;
  myTurn: boolean;
}

/** A screen that opens over the game. */
export function Panel({ name, myTurn, ...session }: PanelProps): JSX.Element {
  const { view, close } = session;
  const [title, Body] = PANELS[name];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [name]);
  const isFinal = view.ended && !view.finale && name === "results";
  useEffect(() => {
    const leave = ({ key }: KeyboardEvent): unknown =>
      key === "Escape" && entryState().panel && !isFinal && close();
    addEventListener("keyup", leave);
    return () => removeEventListener("keyup", leave);
  }, [isFinal]);
  return (
    <section class={`sheet ${name}`}>
      <div class="row spread">
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {!isFinal && (
          <Action kind={myTurn ? "primary" : undefined} run={close}>
            {myTurn ? "Your turn! Back to the game" : "Back to the game"}
          </Action>
        )}
      </div>
      {isFinal && (
        <p class="note">
          This game has ended.{" "}
          {view.class ? (
            view.isHost && <a href={`/c/${view.class.code}`}>Back to {view.class.name}</a>
          ) : (
            <a href="/">Start a new one</a>
          )}
        </p>
      )}
      <Body {...session} />
    </section>
  );
}
