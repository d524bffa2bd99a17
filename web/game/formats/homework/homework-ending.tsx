import type { ComponentChildren, JSX } from "preact";
import { goCounter } from "#common/protocol/report";
import { isSuccess } from "#common/protocol/rules";
import type { DetailedResult } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { Heading } from "../../../ui/page";
import { sentences } from "../../../ui/wording";
import { Cheer } from "../../board/picture";
import { statusOf, useRounds } from "../../panels/rounds";
import type { RoundProps } from "../../session-props";
import { WordToHear } from "../../word-to-hear";
import "./homework-ending.css";

type EndingProps = RoundProps<"homework"> & { children: ComponentChildren };

function WordCard({ language, ...tried }: DetailedResult & { language: string }): JSX.Element {
  const isRight = isSuccess(tried);
  return (
    <li class={isRight ? "right" : "wrong"}>
      <span aria-hidden="true">{isRight ? "✓" : "✗"}</span>
      <WordToHear word={tried.word} language={language} />
      <span class="unseen">{statusOf(tried)}</span>
      {tried.typed && (
        <small>
          {t`You wrote`}{" "}
          <i lang={language} translate={false}>
            {tried.typed}
          </i>
        </small>
      )}
    </li>
  );
}

/** The end of one go: its own score, and its words with the wrong ones first. */
export function Ending({ view, connection, parts, round, children }: EndingProps): JSX.Element {
  const { value: rounds, placeholder } = useRounds(view, round.number);
  if (!rounds) return placeholder;
  const { of = view.wordCount } = view.homework.pass ?? {};
  const own = rounds.filter(({ player }) => player === view.you?.id);
  // A pupil who joined twice, and was merged, has some words twice in their first go.
  const goOf = goCounter();
  const go =
    round.number > view.wordCount ? own.slice(-of) : own.filter((each) => goOf(each) === 1);
  const [wrong, right] = [go.filter((tried) => !isSuccess(tried)), go.filter(isSuccess)];
  const looked = go.filter(({ looked }) => looked).length;
  const again = (missed: boolean): unknown =>
    connection.send({ type: "again", missed, round: round.number, by: view.you?.id });
  const mayGoAgain = !view.class?.isTest;
  return (
    <section class="welcome go-ending">
      <Cheer {...view} />
      <div class="stack">
        <Heading>
          {sentences(parts.scores.own(right.length, of), wrong.length === 0 && t`Well done!`)}
        </Heading>
        {looked > 0 && !mayGoAgain && <p class="note">👀 {t`${looked} looked at`}</p>}
        {mayGoAgain && wrong.length > 0 && (
          <div class="way-on">
            <Action kind="primary" run={() => again(true)}>{t`Try the missed words again`}</Action>
          </div>
        )}
        <ul class="word-cards" aria-label={t`Your words`}>
          {[...wrong, ...right].map((tried) => (
            <WordCard key={tried.place} {...tried} language={view.language} />
          ))}
        </ul>
        {mayGoAgain && (
          <Action kind="quiet" run={() => again(false)}>{t`Go through them all again`}</Action>
        )}
        {children}
      </div>
    </section>
  );
}
