import { type Day, dateOfDay, dayOfDate } from "#common/protocol/dates";
import { usualMisses } from "#common/protocol/format-defaults";
import { DAY_MS } from "#common/protocol/limits";
import type { DailyRecord } from "#common/protocol/views";
import type { DailyGame } from "../game/daily";

const HOUR_MS = DAY_MS / 24;

/** Clocks run from 12 hours behind UTC to 14 ahead. */
export function isTodaySomewhere(date: string, now: number): boolean {
  const dayAt = (hours: number): Day => Math.floor((now + hours * HOUR_MS) / DAY_MS);
  return dayAt(-12) <= dayOfDate(date) && dayOfDate(date) <= dayAt(14);
}

/** A person's record as it stands on their own `date`. `games` are in order of date. */
export function recordOf(games: DailyGame[], date: string, now: number): DailyRecord {
  const daysOf = (some: DailyGame[]): Set<Day> => new Set(some.map((game) => dayOfDate(game.date)));
  const finished = daysOf(games.filter(({ finishedAt }) => finishedAt !== null));
  const runTo = new Map<Day, number>();
  for (const day of daysOf(games.filter(({ won }) => won)))
    runTo.set(day, (runTo.get(day - 1) ?? 0) + 1);
  // A date that was won in two languages counts once.
  const misses = [
    ...new Map(games.flatMap((game) => (game.won ? [[game.date, game.misses]] : []))).values(),
  ];
  const today = dayOfDate(date);
  const last = finished.has(today) ? today : today - 1;
  const streak = runTo.get(last) ?? 0;
  const [, lastStreak = 0] = [...runTo].findLast(([day]) => day < last - streak + 1) ?? [];
  const yesterday = dateOfDay(today - 1);
  const begun = games.find((game) => game.date === yesterday);
  const isOpen = !finished.has(today - 1) && (begun || isTodaySomewhere(yesterday, now));
  return {
    played: finished.size,
    won: runTo.size,
    streak,
    best: Math.max(0, ...runTo.values()),
    wonWithMisses: Array.from(
      { length: usualMisses("forgiving") },
      (_, count) => misses.filter((each) => each === count).length,
    ),
    lastStreak,
    isFinished: finished.has(today),
    yesterday: isOpen ? { date: yesterday, language: begun?.language } : undefined,
  };
}
