// The spelling scheme. Its words are in `worker/words/schemes/`, and reach only a page that asks for a year.

import type { Entry } from "#common/lists/entry";
import type { Language } from "#common/text/languages";

export const LEVELS = ["easier", "core", "harder"] as const;
export const USUAL_LEVEL = "core";

export const SCHEMES: { id: string; name: string; language: Language }[] = [1, 2, 3, 4, 5, 6].map(
  (year) => ({ id: `en-year-${year}`, name: `Year ${year}`, language: "en" }),
);

/** Each entry has a `unit`, its level as its `group`, and a sentence as its `clue`. */
export interface Scheme {
  name: string;
  language: Language;
  entries: Entry[];
  units: { name: string; rule: string }[];
}
