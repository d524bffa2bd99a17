import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "#i18n";
import type { ClassView, PupilsClass } from "../../../worker/common/class-protocol";
import { useFollowing } from "../../game/class/follow";
import { sendOn } from "../../game/send-on";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { Heading } from "../../ui/page";
import { dateOf, hasPassed } from "../../ui/wording";
import { titleOf } from "./game-title";

type Game = PupilsClass["games"][number];

const SHOWN_AT_FIRST = 4;

const play = (code: string): void => sendOn(`/s/${code}`);
const isDone = ({ done, wordCount }: Game): boolean => done >= wordCount;

function Homework(game: Game): JSX.Element {
  const { code, due, done, wordCount } = game;
  return (
    <li>
      <div>
        <strong>{titleOf(game)}</strong>
        <p class="small">
          {isDone(game)
            ? t`✓ Done`
            : t`${done} of ${plural(wordCount, { one: "# word", other: "# words" })} done`}
          {due &&
            !isDone(game) &&
            ` · ${hasPassed(due) ? t`was due ${dateOf(due)}` : t`due ${dateOf(due)}`}`}
        </p>
      </div>
      <Action
        kind={isDone(game) ? "quiet" : "primary"}
        label={t`Open ${titleOf(game)}`}
        run={() => play(code)}
      >{t`Open`}</Action>
    </li>
  );
}

export function PupilHome({
  view,
  become,
}: {
  view: PupilsClass;
  become(view: ClassView | undefined): void;
}): JSX.Element {
  const { code, name, you, games, unfinishedPractice, wordsToLearn, wordsLearnt } = view;
  const param = { code };
  const [all, setAll] = useState(false);
  const live = games.find(({ isLive }) => isLive);
  const homework = games.filter(({ together }) => !together).reverse();
  const [toDo, done] = [homework.filter((game) => !isDone(game)), homework.filter(isDone)];

  useFollowing(view, true);

  const practise = async (): Promise<void> =>
    play(unfinishedPractice ?? (await api("post", "/classes/:code/practice", { param })).code);
  const isRaceFirst = live !== undefined || toDo.length === 0;
  const race = (
    <section class="card stack">
      <h2>{live ? t`Playing now: ${titleOf(live)}` : t`No race just now`}</h2>
      {live ? (
        <Action kind="primary" run={() => play(live.code)}>{t`Join the race`}</Action>
      ) : (
        <p>{t`Wait here, and you will join when your teacher starts one.`}</p>
      )}
    </section>
  );
  return (
    <section class="sheet sign-in">
      <p class="note">{name}</p>
      <div class="row spread">
        <Heading>{t`Hello, ${you.name}`}</Heading>
        <Action kind="quiet" run={() => become(undefined)}>{t`Not ${you.name}?`}</Action>
      </div>
      {isRaceFirst && race}
      <section class="card stack">
        <h2>{t`Homework`}</h2>
        {toDo.length === 0 && <p>{t`Nothing is due.`}</p>}
        <ul class="lines roomy">
          {[...toDo, ...done].slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
            <Homework key={game.code} {...game} />
          ))}
        </ul>
        {!all && homework.length > SHOWN_AT_FIRST && (
          <Action kind="quiet" run={() => setAll(true)}>{t`Show all ${homework.length}`}</Action>
        )}
      </section>
      {!isRaceFirst && race}
      <section class="card stack">
        <h2>{t`My words`}</h2>
        <p>
          {wordsToLearn.length > 0
            ? t`You have ${plural(wordsToLearn.length, { one: "# word", other: "# words" })} to learn. Spell a word on two more days, and it leaves the list.`
            : t`Words that you miss wait here for you to practise. There are none now.`}
        </p>
        <ul class="tally my-words" translate={false}>
          {wordsToLearn.map((word, at) => (
            <li key={at}>{word}</li>
          ))}
        </ul>
        {wordsLearnt > 0 && (
          <p class="note">
            ⭐ {t`You have learnt ${plural(wordsLearnt, { one: "# word", other: "# words" })}.`}
          </p>
        )}
        {wordsToLearn.length > 0 && (
          <Action kind="primary" run={practise}>{t`Practise my words`}</Action>
        )}
      </section>
      <p class="small">{t`On another device you will need your personal code. Your teacher has it.`}</p>
      <Confirm
        question={t`You will need your personal code to sign in here again.`}
        answer={t`Sign out`}
        run={async () => become(await api("post", "/classes/:code/sign-out", { param }))}
      >{t`Sign out of this device`}</Confirm>
    </section>
  );
}
