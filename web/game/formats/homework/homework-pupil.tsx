import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { postCommand } from "../../../net/api";
import { Action } from "../../../ui/action";
import { Ask } from "../../../ui/ask";
import { lazy } from "../../../ui/lazy";
import { wasReloaded } from "../../../ui/memory";
import { useLoad } from "../../../ui/use-load";
import { useQuiet } from "../../board/typing";
import { Welcome } from "../../board/welcome";
import type { SessionProps } from "../../session-props";
import { sayWho } from "../../who";
import { takeNextWord } from "./word-ahead";

const Ending = lazy("Ending", () => import("./homework-ending"));

type PupilProps = SessionProps<"homework">;

function NotMe({ view, connection }: PupilProps): JSX.Element | null {
  if (view.class?.isAtHome) return null;
  return <Action kind="quiet" run={() => sayWho(connection)}>{t`Not ${view.you?.name}?`}</Action>;
}

function WhatNext(props: PupilProps & { showScore(): void }): JSX.Element | null {
  const { view, showScore } = props;
  if (!useQuiet()) return null;
  return (
    <Action kind="primary" focus run={view.listUsedUp ? showScore : () => takeNextWord(props)}>
      {view.listUsedUp ? t`See my score` : t`Next word`}
    </Action>
  );
}

function NextAtOnce(session: PupilProps): JSX.Element {
  return useLoad(() => takeNextWord(session)).placeholder;
}

export function OwnBoard({
  backToHosting,
  ...session
}: PupilProps & { backToHosting(): void }): JSX.Element {
  const { view, connection } = session;
  const { endsInCopying, isUncluttered } = session.parts;
  const { isTest } = view.class ?? {};
  const Board = (isTest && session.parts.TestBoard) || session.parts.Board;
  const { round, you } = view;
  // A reload must not skip the copying of the last word.
  const opensOnScore = view.listUsedUp && !(wasReloaded && endsInCopying);
  const [scoredAt, setScoredAt] = useState(opensOnScore ? round?.number : undefined);
  // A player who was brought along from another game has yet to take a word.
  if (!round) {
    return (
      <Welcome {...session} title={t`Hello again, ${you?.name}`}>
        <Action
          kind="primary"
          focus
          run={() => connection.send({ type: "play", name: you?.name, by: you?.id })}
        >{t`Start`}</Action>
        <NotMe {...session} />
      </Welcome>
    );
  }
  const props = { ...session, round };
  const { place, of: count } = view.homework.pass ?? {};
  const { name } = round;
  const showsCode = !isUncluttered || round.status !== "playing";
  // A class's pupil has just chosen it by its title, and a test's may give the spelling rule away.
  const title = isTest ? t`Test` : !view.class && view.title;
  const caption = t`${name} · word ${place} of ${count}`;
  const footer = (
    <div class="row small">
      {view.homework.personalCode && showsCode && (
        <span>
          {t`Your personal code:`} <strong>{view.homework.personalCode}</strong>
        </span>
      )}
      <NotMe {...session} />
      {view.isHost && (
        <Action kind="quiet" run={backToHosting}>{t`Back to the host’s screen`}</Action>
      )}
    </div>
  );
  if (view.listUsedUp && (isTest || scoredAt === round.number))
    return <Ending {...props}>{footer}</Ending>;
  return (
    <>
      {round.number === 1 && round.moves.length === 0 && you?.isTwin && (
        <p class="warning centre">
          {t`Someone has your name already, so you are ${round.name}. Was that you, on another device?`}{" "}
          <Action kind="quiet" run={() => sayWho(connection)}>{t`Use my personal code`}</Action>
        </p>
      )}
      <Board {...props} mine footer={footer} caption={title ? `${title} · ${caption}` : caption}>
        {round.status !== "playing" &&
          (isTest ? (
            <NextAtOnce key={round.number} {...session} />
          ) : (
            <WhatNext {...session} showScore={() => setScoredAt(round.number)} />
          ))}
      </Board>
    </>
  );
}

export function OwnSummary(session: PupilProps): JSX.Element {
  const { view, parts } = session;
  const { homework, wordCount, round } = view;
  const firstGo = parts.scores.own(
    homework.score ?? 0,
    wordCount,
    (round?.number ?? 0) > wordCount,
  );
  return (
    <div class="row spread">
      <p class="note">
        {t`${view.you?.name}’s words.`} {(view.listUsedUp || view.ended) && firstGo}
      </p>
      {view.ended && <NotMe {...session} />}
    </div>
  );
}

export function Resume({ view, connection }: PupilProps): JSX.Element {
  const resume = async (personalCode: string): Promise<void> => {
    const resumed = await postCommand(view.code, { type: "resume", personalCode });
    connection.feed.show(resumed);
    sayWho(connection, resumed);
  };
  return (
    <Ask
      name="personal code"
      label={t`Enter your personal code`}
      button={t`Go on`}
      field={{ autocapitalize: "characters" }}
      submit={resume}
    />
  );
}
