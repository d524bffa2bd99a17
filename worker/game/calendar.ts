// Days in a class's own time zone.

import { type Day, dayOfDate } from "#common/protocol/dates";
import { DAY_MS } from "#common/protocol/limits";

/** Midnight falls on a quarter of an hour in every time zone. */
export const QUARTER_HOUR_MS = 15 * 60_000;
const QUARTERS_KEPT = 50_000;

const calendars = new Map<string, (time: number) => Day>();

/** Formatting a date is slow, so each quarter of an hour is worked out once. */
function newCalendar(timeZone: string): (time: number) => Day {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
  });
  const days = new Map<number, Day>();
  return (time) => {
    const quarter = Math.floor(time / QUARTER_HOUR_MS);
    const part = (type: string): number =>
      Number(format.formatToParts(time).find((each) => each.type === type)?.value);
    const day =
      days.get(quarter) ?? Date.UTC(part("year"), part("month") - 1, part("day")) / DAY_MS;
    if (days.size >= QUARTERS_KEPT) days.clear();
    days.set(quarter, day);
    return day;
  };
}

export function dayIn(timeZone: string, time: number): Day {
  const key = timeZone.toLowerCase();
  const calendar = calendars.get(key) ?? newCalendar(timeZone);
  calendars.set(key, calendar);
  return calendar(time);
}

export function hasOpened(opens: string | undefined, timeZone: string, now: number): boolean {
  return !opens || dayIn(timeZone, now) >= dayOfDate(opens);
}
