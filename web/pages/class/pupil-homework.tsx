// Homework on a pupil's page, for a child who can barely read.

import type { JSX } from "preact";
import type { PupilsGame } from "#common/protocol/class-views";
import { plural, t } from "#i18n";
import { WordToHear } from "../../game/word-to-hear";
import { Action } from "../../ui/action";
import { weekdayOf } from "../../ui/wording";
import { titleOf } from "../game-titles";
import { enterGame } from "./enter-game";

export const isDone = ({ done, wordCount }: PupilsGame): boolean => done >= wordCount;

function isLate({ due }: PupilsGame, today: string): boolean {
  return due !== undefined && due < today;
}

/**
 * This week's homework: all that can still be on time, with what is undone first, and the soonest due.
 * Of homework with no date, only the latest stays here once it is done.
 */
export function thisWeekIn(games: PupilsGame[], today: string): PupilsGame[] {
  const homework = games.filter(({ test }) => !test);
  const latest = homework[homework.length - 1];
  const dueOn = ({ due = "3000" }: PupilsGame): number => Date.parse(due);
  return homework
    .filter((game) => (game.due ? !isLate(game, today) : !isDone(game) || game === latest))
    .reverse()
    .sort((a, b) => Number(isDone(a)) - Number(isDone(b)) || dueOn(a) - dueOn(b));
}

export function progressOf(game: PupilsGame, today: string): string {
  const { due, done, wordCount } = game;
  const count = isDone(game)
    ? t`Go through them all again`
    : t`${done} of ${plural(wordCount, { one: "# word", other: "# words" })} done`;
  if (!due) return count;
  return `${count} · ${isLate(game, today) ? t`was due ${weekdayOf(due)}` : t`due ${weekdayOf(due)}`}`;
}

export function homeworkLine(game: PupilsGame, today: string): JSX.Element {
  return (
    <li key={game.code}>
      <div>
        <strong>{titleOf(game)}</strong>
        {!isDone(game) && <p class="small">{progressOf(game, today)}</p>}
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

export function WordsOf({ words = [], rule, language, ...game }: PupilsGame): JSX.Element | null {
  if (words.length === 0 && !rule) return null;
  return (
    <section class="card stack">
      <h2>{t`Words of ${titleOf(game)}`}</h2>
      {rule && (
        <p class="rule" lang={language}>
          {rule}
        </p>
      )}
      <ul class="tally my-words">
        {words.map((word) => (
          <li key={word}>
            <WordToHear {...{ word, language }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
