import type { JSX } from "preact";
import type { RoundView, View } from "../../../../worker/common/protocol";
import { api } from "../../../net/api";
import { Action } from "../../../ui/action";
import { Ask } from "../../../ui/ask";
import { Board } from "../../board/board";
import { useQuiet } from "../../board/typing";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import { sayWho } from "../../who";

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

function WhatNext({ view, connection, open, round }: PupilProps): JSX.Element | null {
  const meantFor = { round: round.number, by: view.you?.id };
  if (!useQuiet()) return null;
  if (!view.listUsedUp) {
    const next = (): unknown => connection.send({ type: "play", name: round.name, ...meantFor });
    return (
      <Action kind="primary" focus run={next}>
        Next word
      </Action>
    );
  }
  return (
    <>
      <p class="note">That was the last word of the list. {scoreLine(view)}</p>
      <div class="row">
        <Action kind="primary" focus run={() => open("results")}>
          See my words
        </Action>
        <Action run={() => connection.send({ type: "again", ...meantFor })}>
          Go through them again
        </Action>
      </div>
    </>
  );
}

export function OwnBoard({
  toClass,
  ...session
}: SessionProps<"homework"> & { toClass(): void }): JSX.Element {
  const { view, connection } = session;
  const { round, you } = view;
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
  const { wordCount } = view;
  const place = ((round.number - 1) % wordCount) + 1;
  return (
    <>
      {round.number === 1 && round.letters.length === 0 && you?.isTwin && (
        <p class="warning centre">
          Someone has your name already, so you are {round.name}. Was that you, on another device?{" "}
          <Action kind="quiet" run={() => sayWho(connection)}>
            Use my personal code
          </Action>
        </p>
      )}
      <Board {...props} mine caption={`${round.name} · word ${place} of ${wordCount}`}>
        {round.status !== "playing" && <WhatNext {...props} />}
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
