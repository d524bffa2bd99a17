import type { Entry } from "#common/lists/entry";
import { dayOfDate } from "#common/protocol/dates";
import type { DailyRequest } from "#common/protocol/views";
import { entriesOfPack } from "./pack";

const TEXTS = import.meta.glob("./daily/*.txt", { eager: true, import: "default" });

/** The date of each list's first line. Each line is the next day's, so add words only at the end. */
const FIRST_DATE = "2027-01-01";

/** A list of that day's one word. */
export function dailyWord({ date, language }: DailyRequest): Entry[] {
  const lines = (TEXTS[`./daily/${language}.txt`] ?? "").trimEnd().split("\n");
  return entriesOfPack(lines.at((dayOfDate(date) - dayOfDate(FIRST_DATE)) % lines.length) ?? "");
}
