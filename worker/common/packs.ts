import type { Language } from "./alphabets";

/** The built-in lists. Their words are in `worker/words/packs/`, and stay on the server. One with an icon is a topic on the home page. */
export const PACKS = {
  animals: { title: "Animals", language: "en", icon: "🦊" },
  food: { title: "Food", language: "en", icon: "🍕" },
  countries: { title: "Countries", language: "en", icon: "🌍" },
  space: { title: "Space", language: "en", icon: "🚀" },
  computing: { title: "Computing", language: "en" },
  sports: { title: "Sports", language: "en", icon: "⚽" },
  music: { title: "Music", language: "en", icon: "🎸" },
  nature: { title: "Nature", language: "en", icon: "🌳" },
  jobs: { title: "Jobs", language: "en", icon: "🚒" },
  school: { title: "School", language: "en" },
  spanish: { title: "First Spanish", language: "es" },
  french: { title: "First French", language: "fr" },
  german: { title: "First German", language: "de" },
} as const satisfies Record<string, { title: string; language: Language; icon?: string }>;

export type PackName = keyof typeof PACKS;

export function isPackName(value: unknown): value is PackName {
  return typeof value === "string" && Object.hasOwn(PACKS, value);
}
