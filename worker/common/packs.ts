import type { Language } from "./alphabets";

/** The built-in lists. Their words are in `worker/words/packs/`, and stay on the server. */
export const PACKS = {
  animals: { title: "Animals", language: "en" },
  food: { title: "Food", language: "en" },
  countries: { title: "Countries", language: "en" },
  space: { title: "Space", language: "en" },
  computing: { title: "Computing", language: "en" },
  sports: { title: "Sports", language: "en" },
  music: { title: "Music", language: "en" },
  nature: { title: "Nature", language: "en" },
  jobs: { title: "Jobs", language: "en" },
  school: { title: "School", language: "en" },
  spanish: { title: "First Spanish", language: "es" },
  french: { title: "First French", language: "fr" },
  german: { title: "First German", language: "de" },
} as const satisfies Record<string, { title: string; language: Language }>;

export type PackName = keyof typeof PACKS;

export function isPackName(value: unknown): value is PackName {
  return typeof value === "string" && Object.hasOwn(PACKS, value);
}
