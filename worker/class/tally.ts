import type { Mark, Stars } from "#common/protocol/class-views";
import { type Day, dateOfDay, dayOfDate } from "#common/protocol/dates";
import { isDealtByHost, isSpellingHomework } from "#common/protocol/rules";
import { Learning } from "./learning";
import { daysIn, type GameRecord, type GameTries } from "./tries";

const DAYS_NAMED = 7;

/** All that one pupil has done in one game. */
interface Work {
  /** Of their first go through the list. */
  mark: Mark;
  laterGoes: ({ won: number; played: number } | undefined)[];
  days: Set<Day>;
}

/** By pupil, for those who have started. */
function workIn(held: GameTries): Map<number, Work> {
  const { game, words } = held;
  const isRace = isDealtByHost(game.format);
  const set = isRace ? 0 : game.wordCount;
  const work = new Map(
    game.started.map((pupil): [number, Work] => [
      pupil,
      { mark: { won: 0, played: 0, set }, laterGoes: [], days: new Set() },
    ]),
  );
  for (const [pupil, day] of game.retries ?? []) work.get(pupil)?.days.add(day);
  const dueOn = game.due ? dayOfDate(game.due) : Number.POSITIVE_INFINITY;
  for (const { tries } of words) {
    for (const [pupil, outcome, day, laterGo, written] of tries) {
      const own = work.get(pupil);
      own?.days.add(day);
      if (!own || laterGo === true) continue;
      const { mark, laterGoes } = own;
      if (laterGo) laterGoes[laterGo] ??= { won: 0, played: 0 };
      const go = (laterGo && laterGoes[laterGo]) || mark;
      go.played += 1;
      if (outcome !== "missed") go.won += 1;
      if (laterGo) continue;
      if (isRace) mark.set += 1;
      if (written?.looked) mark.looked = (mark.looked ?? 0) + 1;
      if (day > dueOn) mark.late = true;
    }
  }
  return work;
}

/** Spelling homework also shows the days practised, and the latest go through the whole list. */
function markFrom({ mark, laterGoes, days }: Work, game: GameRecord): Mark {
  if (!isSpellingHomework(game)) return mark;
  const latest = laterGoes.findLast((go) => go?.played === game.wordCount)?.won;
  return { ...mark, days: days.size, latest };
}

function isPractising({ format, testOf }: GameRecord): boolean {
  return !isDealtByHost(format) && !testOf;
}

/** All of a class's tries, added up. It is kept in memory, so that each pupil's page does not read them all. */
export class Tally {
  readonly learning = new Learning();
  private readonly games = new Map<string, { received: number; marks: Map<number, Mark> }>();
  private readonly daysPractised = new Map<number, Set<Day>>();

  /** A game may be noted again as it goes on. */
  note(held: GameTries): void {
    const { game } = held;
    const { code, received } = game;
    if (received < (this.games.get(code)?.received ?? 0)) return;
    this.learning.note(held);
    const work = [...workIn(held)];
    const marks = new Map(work.map(([pupil, own]) => [pupil, markFrom(own, game)]));
    this.games.set(code, { received, marks });
    if (game.practiceOf) this.noteDays(game.practiceOf, daysIn(held));
    else if (isPractising(game)) for (const [pupil, { days }] of work) this.noteDays(pupil, days);
  }

  private noteDays(pupil: number, days: Iterable<Day>): void {
    const known = this.daysPractised.get(pupil) ?? new Set();
    for (const day of days) known.add(day);
    this.daysPractised.set(pupil, known);
  }

  markOf(pupil: number, { code }: GameRecord): Mark | null {
    return this.games.get(code)?.marks.get(pupil) ?? null;
  }

  starsOf(pupil: number): Stars {
    const days = [...(this.daysPractised.get(pupil) ?? [])];
    const lately = days.sort((a, b) => a - b).slice(-DAYS_NAMED);
    return { count: days.length, lately: lately.map(dateOfDay) };
  }
}
