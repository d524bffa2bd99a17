import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundView } from "../../../../worker/common/protocol";
import { api } from "../../../net/api";
import { Action } from "../../../ui/action";
import { Ask } from "../../../ui/ask";
import { entryState, updateEntry } from "../../../ui/history";
import { lazy } from "../../../ui/lazy";
import { Board } from "../../board/board";
import { useQuiet } from "../../board/typing";
import { NamePrompt, Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import type { Format } from "../format";

declare module "../../../ui/history" {
  interface EntryState {
    asked?: boolean;
    hostPlays?: boolean;
  }
}

const Overview = lazy(async () => (await import("./homework-host")).Overview);

function WhoIsPlaying({
  done,
  ...session
}: SessionProps<"homework"> & { done(): void }): JSX.Element {
  const { view, connection } = session;
  const resume = async (personalCode: string): Promise<void> => {
    const command = { type: "resume", personalCode } as const;
    const param = { code: view.code, type: command.type };
    connection.show(await api("post", "/sessions/:code/:type", { param, json: command }));
    done();
  };
  return (
    <Welcome view={view} title="Who is playing?">
      <NamePrompt {...session} done={done} />
      <details>
        <summary>I started on another device</summary>
        <Ask
          label="Enter your personal code"
          button="Go on"
          field={{ autocapitalize: "characters" }}
          submit={resume}
        />
      </details>
    </Welcome>
  );
}

function WhatNext({
  view,
  connection,
  open,
  round,
}: SessionProps<"homework"> & { round: RoundView }): JSX.Element | null {
  if (!useQuiet()) return null;
  if (!view.listUsedUp) {
    const next = (): unknown =>
      connection.send({ type: "play", name: round.name, round: round.number });
    return (
      <Action kind="primary" focus run={next}>
        Next word
      </Action>
    );
  }
  return (
    <>
      <p class="note">That was the last word of the list. Well done!</p>
      <div class="row">
        <Action kind="primary" focus run={() => open("results")}>
          See my words
        </Action>
        <Action
          run={() => connection.send({ type: "again", round: round.number, by: view.you?.id })}
        >
          Go through them again
        </Action>
      </div>
    </>
  );
}

function Game(session: SessionProps<"homework">): JSX.Element {
  const { view } = session;
  const { round, wordCount } = view;
  // A shared device asks again on each visit, but not on a reload.
  const [asking, setAsking] = useState(view.namesHere.length > 1 && !entryState().asked);
  const [hostPlays, setHostPlays] = useState(entryState().hostPlays === true);
  const playAsHost = (on: boolean): void => {
    updateEntry({ hostPlays: on });
    setHostPlays(on);
  };
  const done = (): void => {
    updateEntry({ asked: true });
    setAsking(false);
  };
  if (view.isHost && !hostPlays) return <Overview {...session} play={() => playAsHost(true)} />;
  if (!round || asking) return <WhoIsPlaying {...session} done={done} />;

  const place = ((round.number - 1) % wordCount) + 1;
  return (
    <Board
      {...session}
      round={round}
      mine
      caption={`${round.name} · word ${place} of ${wordCount}`}
    >
      {round.status !== "playing" && <WhatNext {...session} round={round} />}
      {round.number === 1 && view.you?.isTwin && (
        <p class="warning">
          Someone with your name has started already. If that was you, press “Not {round.name}?” and
          enter your personal code.
        </p>
      )}
      <div class="row small">
        <span>
          Your personal code: <strong>{view.homework.personalCode}</strong>
        </span>
        <Action kind="quiet" run={() => setAsking(true)}>
          Not {round.name}?
        </Action>
        {view.isHost && (
          <Action kind="quiet" run={() => playAsHost(false)}>
            Back to the class
          </Action>
        )}
      </div>
    </Board>
  );
}

export const homework: Format<"homework"> = {
  format: "homework",
  name: "Homework",
  about: "Each player works through the list at their own pace.",
  results: { forClass: true, ownRoundsNews: ({ round }) => `${round?.number} ${round?.status}` },
  Game,
  isMyTurn: ({ round, isHost }) => round?.status === "playing" && !isHost,
  title: () => "Homework",
  news: ({ players }) => (players ? JSON.stringify(players) : null),
};
