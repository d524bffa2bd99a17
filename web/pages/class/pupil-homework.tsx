// Homework on a pupil's page, for a child who can barely read.

import type { JSX } from "preact";
import type { PupilsGame } from "#common/protocol/class-views";
import { plural, t } from "#i18n";
import { RATES, say, useVoices } from "../../game/board/speech";
import { Action } from "../../ui/action";
import { hasPassed, weekdayOf } from "../../ui/wording";
import { titleOf } from "../game-titles";
import { enterGame } from "./enter-game";

export const isDone = ({ done, wordCount }: PupilsGame): boolean => done >= wordCount;
const isLate = ({ due }: PupilsGame): boolean => due !== undefined && hasPassed(due);

/** What can still be on time comes first, soonest first. Then the rest, latest first. */
export function toDoIn(homework: PupilsGame[]): PupilsGame[] {
  const undone = homework.filter((game) => !isDone(game));
  const dated = undone.filter((game) => game.due && !isLate(game));
  return [
    ...dated.sort((a, b) => Date.parse(a.due ?? "") - Date.parse(b.due ?? "")),
    ...undone.filter((game) => !dated.includes(game)).reverse(),
  ];
}

export function progressOf(game: PupilsGame): string {
  const { due, done, wordCount } = game;
  const count = t`${done} of ${plural(wordCount, { one: "# word", other: "# words" })} done`;
  if (!due) return count;
  return `${count} · ${isLate(game) ? t`was due ${weekdayOf(due)}` : t`due ${weekdayOf(due)}`}`;
}

export function NextStep({
  sign,
  title,
  detail,
  label,
  game,
}: Record<"sign" | "title" | "detail" | "label", string> & { game: PupilsGame }): JSX.Element {
  return (
    <div class="next-step">
      <Action kind="primary" label={label} run={() => enterGame(game)}>
        <span aria-hidden="true">{sign}</span>
        <strong>{title}</strong>
      </Action>
      <p class="note">{detail}</p>
    </div>
  );
}

export function homeworkLine(game: PupilsGame): JSX.Element {
  return (
    <li key={game.code}>
      <div>
        <strong>{titleOf(game)}</strong>
        {!isDone(game) && <p class="small">{progressOf(game)}</p>}
      </div>
      <Action
        kind={isDone(game) ? "quiet" : undefined}
        label={t`Open ${titleOf(game)}`}
        run={() => enterGame(game)}
      >
        {isDone(game) ? t`Open` : `▶ ${t`Open`}`}
      </Action>
    </li>
  );
}

function Words(game: PupilsGame): JSX.Element {
  const voice = useVoices(game.language)?.[0];
  return (
    <section class="card stack">
      <h2>{t`Words of ${titleOf(game)}`}</h2>
      {game.rule && (
        <p class="rule" lang={game.language}>
          {game.rule}
        </p>
      )}
      <ul class="tally my-words" translate={false} lang={game.language}>
        {game.words?.map((word) => (
          <li key={word}>
            {voice ? (
              <Action repeats run={() => say(voice, [[word, RATES.usual]])}>
                <span>
                  <span aria-hidden="true">🔊</span> {word}
                </span>
              </Action>
            ) : (
              word
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/**
 * This week's words: those of the next homework to do, and of any that is not yet overdue, even if
 * it is done.
 */
export function WordsToHear({ homework }: { homework: PupilsGame[] }): JSX.Element {
  const [next] = toDoIn(homework);
  const isCurrent = (game: PupilsGame): boolean =>
    game === next || (game.due ? !isLate(game) : game === homework[homework.length - 1]);
  return (
    <>
      {homework
        .filter((game) => (game.words ?? game.rule) && isCurrent(game))
        .map((game) => (
          <Words key={game.code} {...game} />
        ))}
    </>
  );
}
