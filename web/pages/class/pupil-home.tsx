import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ClassView, PupilsClass } from "../../../worker/common/class-protocol";
import { sendOn } from "../../game/send-on";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { Heading } from "../../ui/page";
import { counted, dateOf, hasPassed } from "../../ui/wording";
import { titleOf } from "./game-title";

type Game = PupilsClass["games"][number];

/** A race is never ended by itself, so one that is older than a lesson is not offered. */
const LIVE_MS = 3 * 60 * 60_000;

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
          {isDone(game) ? "✓ Done" : `${done} of ${counted(wordCount, "word")} done`}
          {due && !isDone(game) && ` · ${hasPassed(due) ? "was due" : "due"} ${dateOf(due)}`}
        </p>
      </div>
      <Action
        kind={isDone(game) ? "quiet" : "primary"}
        label={`Open ${titleOf(game)}`}
        run={() => play(code)}
      >
        Open
      </Action>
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
  const { code, name, you, games, unfinishedPractice } = view;
  const param = { code };
  const [all, setAll] = useState(false);
  const live = games.find(({ isLive, createdAt }) => isLive && Date.now() - createdAt < LIVE_MS);
  const homework = games.filter(({ together }) => !together).reverse();
  const [toDo, done] = [homework.filter((game) => !isDone(game)), homework.filter(isDone)];

  // A phone that is waiting here follows the teacher into a game as it starts.
  const newest = games[games.length - 1];
  const seenUpTo = useRef(newest?.createdAt ?? 0);
  useEffect(() => {
    if (newest && newest.createdAt > seenUpTo.current) play(newest.code);
  }, [newest?.code]);

  const practise = async (): Promise<void> =>
    play(unfinishedPractice ?? (await api("post", "/classes/:code/practice", { param })).code);
  return (
    <section class="sheet sign-in">
      <p class="note">{name}</p>
      <div class="row spread">
        <Heading>Hello, {you.name}</Heading>
        <Action kind="quiet" run={() => become(undefined)}>
          Not {you.name}?
        </Action>
      </div>
      <section class="card stack">
        <h2>{live ? `Playing now: ${titleOf(live)}` : "No race just now"}</h2>
        {live ? (
          <Action kind="primary" run={() => play(live.code)}>
            Join the race
          </Action>
        ) : (
          <p>Wait here, and you will join when your teacher starts one.</p>
        )}
      </section>
      <section class="card stack">
        <h2>Homework</h2>
        {toDo.length === 0 && <p>Nothing is due.</p>}
        <ul class="lines roomy">
          {[...toDo, ...done].slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
            <Homework key={game.code} {...game} />
          ))}
        </ul>
        {!all && homework.length > SHOWN_AT_FIRST && (
          <Action kind="quiet" run={() => setAll(true)}>
            Show all {homework.length}
          </Action>
        )}
      </section>
      <section class="card stack">
        <h2>My words</h2>
        <p>
          {you.wordsToLearn > 0
            ? `You have ${counted(you.wordsToLearn, "word")} to learn. Win a word on two more days, and it leaves the list.`
            : "Words that you miss wait here for you to practise. There are none now."}
        </p>
        {you.wordsToLearn > 0 && (
          <Action kind="primary" run={practise}>
            Practise my words
          </Action>
        )}
      </section>
      <p class="small">On another device you will need your personal code. Your teacher has it.</p>
      <Confirm
        question="You will need your personal code to sign in here again."
        answer="Sign out"
        run={async () => become(await api("post", "/classes/:code/sign-out", { param }))}
      >
        Sign out of this device
      </Confirm>
    </section>
  );
}
