import { thousands } from "../../worker/common/text";

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

/** Not by `Intl`, whose first use takes a slow phone a tenth of a second. */
export function dayOf(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(" ");
  return `${Number(day)} ${month} ${year}`;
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

export function someOf(names: string[], shown: number, count: number = names.length): string {
  const some = names.slice(0, shown);
  return `${some.join(", ")}${count > some.length ? ` and ${count - some.length} more` : ""}`;
}

/** For type that shrinks so that no name breaks. */
export function longestWord(names: string[]): number {
  return Math.max(...names.flatMap((name) => name.split(" ")).map(({ length }) => length));
}
