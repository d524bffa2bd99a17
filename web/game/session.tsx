import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { Action } from "../ui/action";
import { entryState, pushEntry, updateEntry } from "../ui/history";
import { Loading, lazy } from "../ui/lazy";
import { joinedExcept, remember, rememberVisit } from "../ui/memory";
import { Notice, Page } from "../ui/page";
import { formatOf } from "./formats";
import type { PanelName, SessionProps } from "./session-props";

declare module "../ui/history" {
  interface EntryState {
    panel?: PanelName;
  }
}

const Panel = lazy(async () => (await import("./panels/panel")).Panel);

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
  const [connection] = useState(
    () =>
      new Connection(
        code,
        (view) => (view.ended ? null : formatOf(view).news(view)),
        () => redraw((count) => count + 1),
      ),
  );
  const [panel, panels] = usePanel();
  const { view, failure } = connection;
  useEffect(() => {
    if (failure) remember({ joined: joinedExcept(code) });
    else if (view) rememberVisit(view);
  }, [view?.code, view?.wordIndex, failure]);

  if (failure) {
    const title = failure.code === "removed" ? "You are out of this game" : "That game is not here";
    return <Notice title={title}>{failure.message}</Notice>;
  }
  const offline = (
    <p class="offline" role="status">
      {connection.offline && "You are offline. Reconnecting…"}
    </p>
  );
  if (!view) {
    return (
      <Page>
        {offline}
        <Loading />
      </Page>
    );
  }

  const { Game, isMyTurn, title, results } = formatOf(view);
  const turnTitle = isMyTurn(view) ? `Your turn, ${view.round?.name}` : title(view);
  const session = { view, connection, ...panels };
  const shown = panel ?? (view.ended ? "results" : undefined);
  const nav = (["invite", "results", "options"] as const).map((name) => (
    <Action key={name} kind="quiet" run={() => panels.open(name)}>
      {name.replace(/./, (initial) => initial.toUpperCase())}
    </Action>
  ));
  return (
    <Page title={view.ended ? "Results" : turnTitle} nav={nav}>
      {offline}
      {shown ? (
        <Panel {...session} name={shown} myTurn={isMyTurn(view)} results={results} />
      ) : (
        <Game {...session} />
      )}
    </Page>
  );
}
