import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { lazy } from "../../ui/lazy";
import { entryState } from "../../ui/memory";
import { useListener } from "../../ui/use-events";
import type { PanelName, SessionProps } from "../session-props";
import { Invitation } from "./invitation";
import { Results } from "./results";
import "../../ui/cards.css";
import { OptionsPanel } from "./options";

const PANELS: Record<PanelName, [title: string, Body: ComponentType<SessionProps>]> = {
  invite: [t`Invite players`, Invitation],
  results: [t`Results`, Results],
  thanks: [t`Thank you for playing, have a great day!`, Results],
  report: [t`Class report`, lazy("Report", () => import("./report"))],
  options: [t`Options`, OptionsPanel],
  working: [t`Who is still working?`, lazy("Working", () => import("./working"))],
  "set-word": [t`Set a word`, lazy("SetWord", () => import("../set-word/word-form"))],
};

interface PanelProps extends SessionProps {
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
  useListener("keyup", ({ key }) => key === "Escape" && entryState().panel && !isFinal && close());
  return (
    <section class={`sheet ${name}`}>
      <div class="row spread">
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {!isFinal && (
          <Action kind={myTurn ? "primary" : undefined} run={close}>
            {myTurn ? t`Your turn! Back to the game` : t`Back to the game`}
          </Action>
        )}
      </div>
      {isFinal && (
        <p class="note">
          {t`This game has ended.`}{" "}
          {view.class ? (
            view.isHost && <a href={`/c/${view.class.code}`}>{t`Back to ${view.class.name}`}</a>
          ) : (
            <a href="/">{t`Start a new one`}</a>
          )}
        </p>
      )}
      <Body {...session} />
    </section>
  );
}
