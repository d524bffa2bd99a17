import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundView, View } from "../../../../worker/common/protocol";
import { api } from "../../../net/api";
import { Action } from "../../../ui/action";
import { Ask } from "../../../ui/ask";
import { lazy } from "../../../ui/lazy";
import { Board } from "../../board/board";
import { useQuiet } from "../../board/typing";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import { sayWho } from "../../who";

const Ending = lazy("Ending", () => import("./homework-ending"));

type PupilProps = SessionProps<"homework"> & { round: RoundView };

function scoreLine({ homework: { score }, wordCount, round }: View<"homework">): string {
  const firstTime = round && round.number > wordCount ? " the first time" : "";
  return `You won ${score} of ${wordCount}${firstTime}.${score === wordCount ? " Well done!" : ""}`;
}

function NotMe({ view, connection }: SessionProps<"homework">): JSX.Element {
  return (
    <Action kind="quiet" run={() => sayWho(connection)}>
      Not {view.you?.name}?
    </Action>
  );
}

function WhatNext({
  view,
  connection,
  round,
  showScore,
}: PupilProps & { showScore(): void }): JSX.Element | null {
  const next = (): unknown =>
    connection.send({ type: "play", name: round.name, round: round.number, by: view.you?.id });
  if (!useQuiet()) return null;
  return (
    <Action kind="primary" focus run={view.listUsedUp ? showScore : next}>
      {view.listUsedUp ? "See my score" : "Next word"}
    </Action>
  );
}

export function OwnBoard({
  toClass,
  ...session
}: SessionProps<"homework"> & { toClass(): void }): JSX.Element {
  const { view, connection } = session;
  const { round, you } = view;
  const [scoredAt, setScoredAt] = useState(view.listUsedUp ? round?.number : undefined);
  // A player who was brought along from another game has yet to take a word.
  if (!round) {
    return (
      <Welcome view={view} title={`Hello again, ${you?.name}`}>
        <Action
          kind="primary"
          focus
          run={() => connection.send({ type: "play", name: you?.name, by: you?.id })}
        >
          Start
        </Action>
        <NotMe {...session} />
      </Welcome>
    );
  }
  const props = { ...session, round };
  const { place, of } = view.homework.pass ?? {};
  const footer = (
    <div class="row small">
      {view.homework.personalCode && (
        <span>
          Your personal code: <strong>{view.homework.personalCode}</strong>
        </span>
      )}
      <NotMe {...props} />
      {view.isHost && (
        <Action kind="quiet" run={toClass}>
          Back to the class
        </Action>
      )}
    </div>
  );
  if (view.listUsedUp && scoredAt === round.number)
    return (
      <Ending {...props} score={scoreLine(view)}>
        {footer}
      </Ending>
    );
  return (
    <>
      {round.number === 1 && round.moves.length === 0 && you?.isTwin && (
        <p class="warning centre">
          Someone has your name already, so you are {round.name}. Was that you, on another device?{" "}
          <Action kind="quiet" run={() => sayWho(connection)}>
            Use my personal code
          </Action>
        </p>
      )}
      <Board
        {...props}
        mine
        caption={`${round.name} · word ${place} of ${of}${round.number > view.wordCount ? ", again" : ""}`}
      >
        {round.status !== "playing" && (
          <WhatNext {...props} showScore={() => setScoredAt(round.number)} />
        )}
        {footer}
      </Board>
    </>
  );
}

export function OwnSummary(session: SessionProps<"homework">): JSX.Element {
  const { view } = session;
  return (
    <div class="row spread">
      <p class="note">
        {view.you?.name}’s words. {(view.listUsedUp || view.ended) && scoreLine(view)}
      </p>
      {view.ended && <NotMe {...session} />}
    </div>
  );
}

export function Resume({ view, connection }: SessionProps<"homework">): JSX.Element {
  const resume = async (personalCode: string): Promise<void> => {
    const command = { type: "resume", personalCode } as const;
    const param = { code: view.code, type: command.type };
    const resumed = await api("post", "/sessions/:code/:type", { param, json: command });
    connection.show(resumed);
    sayWho(connection, resumed);
  };
  return (
    <Ask
      label="Enter your personal code"
      button="Go on"
      field={{ autocapitalize: "characters" }}
      submit={resume}
    />
  );
}
