import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { Action } from "../ui/action";
import { Loading, lazy } from "../ui/lazy";
import { joinedExcept, remember, rememberVisit } from "../ui/memory";
import { Notice, Page } from "../ui/page";
import { FORMATS } from "./formats";
import type { ScreenName, SessionProps } from "./formats/format";

const Screen: ComponentType<SessionProps & { name: ScreenName }> = lazy(
  async () => (await import("./panels/panel")).Screen,
);

/** The open screen lives in the history, so Back closes it and the address stays the one to share. */
function useScreen(): [ScreenName | undefined, Pick<SessionProps, "open" | "close">] {
  const [screen, setScreen] = useState<ScreenName | undefined>(history.state?.screen);
  useEffect(() => addEventListener("popstate", () => setScreen(history.state?.screen)), []);
  const open = (name: ScreenName): void => {
    history[screen ? "replaceState" : "pushState"]({ screen: name }, "");
    setScreen(name);
    scrollTo(0, 0);
  };
  return [screen, { open, close: () => history.back() }];
}

export function Session({ code }: { code: string }): JSX.Element {
  const [, redraw] = useState(0);
  const [connection] = useState(
    () =>
      new Connection(
        code,
        (view) => (view.ended ? null : FORMATS[view.format].news(view)),
        () => redraw((count) => count + 1),
      ),
  );
  const [screen, screens] = useScreen();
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

  const { Game, isMyTurn, title } = FORMATS[view.format];
  const turnTitle = isMyTurn(view) ? `Your turn, ${view.round?.name}` : title(view);
  const session = { view, connection, ...screens };
  const shown = screen ?? (view.ended ? "results" : undefined);
  const nav = (["invite", "results", "options"] as const).map((name) => (
    <Action key={name} kind="quiet" run={() => screens.open(name)}>
      {name.replace(/./, (initial) => initial.toUpperCase())}
    </Action>
  ));
  return (
    <Page title={view.ended ? "Results" : turnTitle} nav={nav}>
      {offline}
      {shown ? <Screen {...session} name={shown} /> : <Game {...session} />}
    </Page>
  );
}
