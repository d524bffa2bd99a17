import type { JSX } from "preact";
import { t } from "#i18n";
import { Fold } from "../../../ui/fold";
import { lazy } from "../../../ui/lazy";
import { useKept } from "../../../ui/use-kept";
import { NamePrompt } from "../../board/name-prompt";
import { Welcome } from "../../board/welcome";
import type { Format, SessionProps } from "../../session-props";
import { hasSaidWho, sayWho } from "../../who";
import { OwnBoard, OwnSummary, Resume } from "./homework-pupil";
import { withWordAhead } from "./word-ahead";

const Overview = lazy("Overview", () => import("./homework-host"));
const Summary = lazy("Summary", () => import("./homework-host"));

function WhoIsPlaying(session: SessionProps<"homework">): JSX.Element {
  const { view, connection } = session;
  return (
    <Welcome
      {...session}
      title={
        view.ended ? t`This game has ended. Say who you are to see your words.` : t`Who is playing?`
      }
    >
      <NamePrompt {...session} ifKnown="ask" done={(joined) => sayWho(connection, joined)} />
      <Fold name="resuming" summary={t`I started on another device`}>
        <Resume {...session} />
      </Fold>
    </Welcome>
  );
}

function Game(session: SessionProps<"homework">): JSX.Element {
  const { view } = session;
  const [hostPlays, setHostPlays] = useKept("host plays", false, "for this visit");
  const playAsHost = (on: boolean): void => {
    setHostPlays(on);
    sayWho(session.connection);
  };
  if (view.isHost && !hostPlays) return <Overview {...session} play={() => playAsHost(true)} />;
  if (!hasSaidWho(view)) return <WhoIsPlaying {...session} />;
  return <OwnBoard {...session} backToHosting={() => playAsHost(false)} />;
}

export const format: Format<"homework"> = {
  forClass: true,
  Summary,
  OwnSummary,
  ownRoundsKey: ({ round }) => `${round?.number} ${round?.status}`,
  Game,
  completed: withWordAhead,
  isStranger: (view) => !view.isHost && !hasSaidWho(view),
  isMyTurn: ({ round, isHost }) => round?.status === "playing" && !isHost,
  isWaiting: ({ listUsedUp }) => listUsedUp,
  title: ({ class: of }) =>
    of?.isTest ? t`Test` : of?.isPractice || of?.isAtHome ? t`My words` : t`Homework`,
};
