// On the class's page: starting a week's test, and seeing who has practised or finished.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { HomeworkProgress } from "#common/protocol/class-views";
import { isSpellingHomework } from "#common/protocol/rules";
import type { Named } from "#common/protocol/views";
import { t } from "#i18n";
import { classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { useWhenShown } from "../../ui/use-events";
import { titleOf } from "../game-titles";
import { type PieceProps, taughtClass } from "./taught-class";

const LOOK_EVERY_MS = 15_000;
/** Polling stops after this, since a pupil who is away never finishes. */
const TEST_MS = 30 * 60_000;

export function StartTest({ game, parts, taught, show }: PieceProps): JSX.Element | null {
  const { code, games, today } = taught;
  const isTested = parts.every((part) => games.some(({ testOf }) => testOf === part.code));
  if (!isSpellingHomework(game) || game.state === "expired" || isTested) return null;
  const start = async (): Promise<void> => {
    // With the date as its id, two tabs or two teachers start one test.
    await classApi["set-test"].$post({ param: { code }, json: { id: today, game: game.code } });
    show(await taughtClass(code));
  };
  return (
    <Action
      label={`${t`Start the test`}: ${titleOf(game)}`}
      run={start}
    >{t`Start the test`}</Action>
  );
}

/** The class's live feed has no pupils' progress, so that is polled while a test is being taken. */
export function usePollDuringTest(
  homework: HomeworkProgress[],
  today: string,
  look: () => void,
): void {
  const isBeingTaken = homework.some(
    ({ test, due, done, pupils }) => test && due === today && done < pupils,
  );
  useWhenShown(look);
  useEffect(() => {
    if (!isBeingTaken) return;
    const until = Date.now() + TEST_MS;
    const timer = setInterval(
      () => Date.now() < until && !document.hidden && look(),
      LOOK_EVERY_MS,
    );
    return () => clearInterval(timer);
  }, [isBeingTaken]);
}

/** How far each pupil has got. It shows no scores, since the page may be projected. */
export function Who({
  who,
  pupils,
}: Pick<HomeworkProgress, "who"> & { pupils: Named[] }): JSX.Element {
  const stages: [string, number[]][] = [
    [t({ message: "Not started", comment: "Over a list of pupils." }), who.notStarted],
    [t({ message: "Part way", comment: "Over a list of pupils." }), who.begun],
    [t({ message: "Finished", comment: "Over a list of pupils." }), who.finished],
  ];
  return (
    <dl class="stack opened">
      {stages
        .filter(([, ids]) => ids.length > 0)
        .map(([stage, ids]) => (
          <div key={stage}>
            <dt class="note">
              {stage} ({ids.length})
            </dt>
            <dd>{pupils.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(", ")}</dd>
          </div>
        ))}
    </dl>
  );
}
