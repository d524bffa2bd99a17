import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../worker/common/protocol";
import { Connection } from "../net/connection";
import { Action } from "../ui/action";
import { entryState, pushEntry, updateEntry } from "../ui/history";
import { Loading, lazy } from "../ui/lazy";
import { joinedExcept, remember, rememberVisit, tab } from "../ui/memory";
import { Notice, Page } from "../ui/page";
import { formatOf } from "./formats";
import type { PanelName, SessionProps } from "./session-props";

declare module "../ui/history" {
  interface EntryState {
    panel?: PanelName;
  }
}

const Panel = lazy("Panel", () => import("./panels/panel"));

/** The open panel lives in the history, so Back closes it and the address stays the one to share. */
function usePanel(): [PanelName | undefined, Pick<SessionProps, "open" | "close">] {
  const [panel, setPanel] = useState(entryState().panel);
  useEffect(() => addEventListener("popstate", () => setPanel(entryState().panel)), []);
  const open = (name: PanelName): void => {
    (panel ? updateEntry : pushEntry)({ panel: name });
    setPanel(name);
    scrollTo(0, 0);
  };
  return [panel, { open, close: () => history.back() }];
}

export function Session({ code }: { code: string }): JSX.Element {
  const [, redraw] = useState(0);
  const [connection] = useState((): Connection => {
    const newsIn = (view: View): string | null => (view.ended ? null : formatOf(view).news(view));
    const changed = (): void => {
      const commands = connection.outbox.map(({ command }) => command);
      tab.remember({ unanswered: commands.filter(({ type }) => type === "guess") });
      redraw((count) => count + 1);
    };
    return new Connection(code, { newsIn, changed }, tab.recall().unanswered ?? []);
  });
  const [panel, panels] = usePanel();
  const { view, refused } = connection;
  useEffect(() => {
    if (refused) remember({ joined: joinedExcept(code) });
    else if (view) rememberVisit(view);
  }, [view?.code, view?.wordIndex, refused]);

  if (refused?.failure.code === "removed") {
    return (
      <Notice title="You are out of this game">
        {refused.message} <a href={location.href}>Try again</a>
      </Notice>
    );
  }
  if (refused) return <Notice title="That game is not here">{refused.message}</Notice>;
  const { offline } = connection;
  if (!view) {
    return (
      <Page offline={offline}>
        <Loading />
      </Page>
    );
  }

  const { Game, isMyTurn, isStranger, title, results } = formatOf(view);
  const stranger = isStranger?.(view);
  const myTurn = !stranger && isMyTurn(view);
  const session = { view, connection, ...panels };
  const mayOpen = (name?: PanelName): boolean => !stranger || name !== "results";
  const shown = panel ?? (view.ended ? "results" : undefined);
  const nav = (["invite", "results", "options"] as const).filter(mayOpen).map((name) => (
    <Action key={name} kind="quiet" run={() => panels.open(name)}>
      {name.replace(/./, (initial) => initial.toUpperCase())}
    </Action>
  ));
  const turnTitle = myTurn ? `Your turn, ${view.round?.name}` : title(view);
  return (
    <Page title={view.ended ? "Results" : turnTitle} nav={nav} offline={offline}>
      {shown && mayOpen(shown) ? (
        <Panel {...session} name={shown} myTurn={myTurn} results={results} />
      ) : (
        <Game {...session} />
      )}
    </Page>
  );
}
