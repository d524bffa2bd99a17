import { thousands } from "../../worker/common/text";

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

/** For a date such as 2027-01-31, which is the same day everywhere. */
export function dateOf(date: string): string {
  return dayOf(new Date(`${date}T12:00`).getTime());
}

export function timeOf(time: number): string {
  return new Date(time).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
}

export function hasPassed(date: string): boolean {
  return Date.now() > new Date(`${date}T23:59:59`).getTime();
}
