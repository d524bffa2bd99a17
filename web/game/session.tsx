import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { Connection } from "../net/connection";
import { preloaded } from "../net/preloaded";
import { Action } from "../ui/action";
import { Loading, lazy, NotLoaded } from "../ui/lazy";
import { entryState, pushEntry, rememberVisit, tab, updateEntry } from "../ui/memory";
import { Page } from "../ui/page";
import { useListener } from "../ui/use-events";
import { unlockSpeechOnTap } from "./board/speech";
import { loadFormat, useFormat } from "./formats/index";
import { Onward } from "./onward";
import type { PanelName, SessionProps } from "./session-props";
import { Mute, useSound } from "./sound";
import { hasSaidWho } from "./who";

declare module "../ui/memory" {
  interface EntryState {
    panel?: PanelName;
  }
}

const Panel = lazy("Panel", () => import("./panels/panel"));
const Refused = lazy("Refused", () => import("./refused"));
const Gate = lazy("Gate", () => import("./class/gate"));
const ClassOnward = lazy("ClassOnward", () => import("./class/gate"));

const NAV = { invite: t`Invite`, results: t`Results`, options: t`Options` };

/** Fetches the code of a game's first screen. */
export function loadFirstScreen(view: View): Promise<unknown> {
  const forPupil = view.class && !view.isHost ? [Gate.preload(), ClassOnward.preload()] : [];
  return Promise.all([loadFormat(view), ...forPupil]);
}

/** The open panel lives in the history, so Back closes it and the address stays the one to share. */
function usePanel(): [PanelName | undefined, Pick<SessionProps, "open" | "close">] {
  const [panel, setPanel] = useState(entryState().panel);
  useListener("popstate", () => setPanel(entryState().panel));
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
    const changed = (): void => redraw((count) => count + 1);
    return new Connection(code, changed, tab.recall().unanswered ?? [], preloaded.view);
  });
  const unanswered = connection.outbox
    .map(({ command }) => command)
    .filter(({ type }) => ["guess", "solve", "hint"].includes(type));
  useLayoutEffect(() => tab.remember({ unanswered }), [JSON.stringify(unanswered)]);
  const [panel, panels] = usePanel();
  const { view: sent, refused, trouble } = connection.feed;
  const format = useFormat(sent);
  const view = sent && (format?.completed?.(sent) ?? sent);
  const sound = useSound(view);
  useEffect(
    () => void (view && format && !format.isAlone && rememberVisit(view)),
    [format, view?.wordIndex],
  );
  if (view?.prompt === "hear") unlockSpeechOnTap();
  if (view) document.body.dataset.picture = view.picture;

  if (refused) return <Refused code={code} error={refused} />;
  const notice = trouble?.isStrain || trouble?.isUpdating ? trouble.message : undefined;
  const offline = trouble && !notice;
  if (!view || !format) {
    return (
      <Page offline={offline} notice={notice}>
        {format === null ? <NotLoaded /> : !notice && <Loading />}
      </Page>
    );
  }

  const pupilsClass = view.isHost ? undefined : view.class;
  const Around = pupilsClass ? ClassOnward : Onward;
  const session = { view, connection, sound, format, parts: format.parts, ...panels };
  if (pupilsClass && !(hasSaidWho(view) && (view.you || view.ended))) {
    return (
      <Page offline={offline} notice={notice}>
        <Around view={view} isWaiting isMyTurn={false}>
          <Gate {...session} of={pupilsClass} />
        </Around>
      </Page>
    );
  }

  const { Game, isMyTurn, isStranger, isWaiting, title, isAlone } = format;
  const stranger = isStranger?.(view);
  const myTurn = !stranger && Boolean(isMyTurn?.(view));
  const mayOpen = (name?: PanelName): boolean => !stranger || name !== "results";
  const shown = panel ?? (view.ended && !view.finale ? "results" : undefined);
  const seesOnlyOwnResults = view.resultCount === undefined;
  const isUncluttered = format.parts.isUncluttered && (myTurn || seesOnlyOwnResults);
  const offered = isUncluttered
    ? (["options"] as const)
    : (format.panels ?? (["invite", "results", "options"] as const));
  // Only a class's pupils can join its game, and their teacher brings them in.
  const nav = offered
    .filter((name) => mayOpen(name) && !(name === "invite" && pupilsClass))
    .map((name) => (
      <Action key={name} kind="quiet" run={() => panels.open(name)}>
        {NAV[name]}
      </Action>
    ));
  const turnTitle =
    myTurn && !isAlone && view.round?.name ? t`Your turn, ${view.round?.name}` : title(view);
  return (
    <Page
      title={view.ended ? t`Results` : turnTitle}
      nav={[nav, (view.isHost || sound.isOn) && <Mute key="mute" {...sound} />]}
      offline={offline}
      notice={notice}
    >
      <Around view={view} isWaiting={view.ended || isWaiting?.(view)} isMyTurn={myTurn}>
        {shown && mayOpen(shown) ? (
          <Panel {...session} name={shown} myTurn={myTurn} />
        ) : (
          <Game {...session} />
        )}
      </Around>
    </Page>
  );
}
