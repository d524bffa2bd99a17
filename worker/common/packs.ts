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
  "es-animals": { title: "Animales", language: "es" },
  "es-food": { title: "Comida", language: "es" },
  "es-nature": { title: "Naturaleza", language: "es" },
  "es-school": { title: "La escuela", language: "es" },
  "es-sports": { title: "Deportes", language: "es" },
  "fr-animals": { title: "Animaux", language: "fr" },
  "fr-food": { title: "À table", language: "fr" },
  "fr-nature": { title: "La nature", language: "fr" },
  "fr-school": { title: "À l’école", language: "fr" },
  "fr-sports": { title: "Le sport", language: "fr" },
  "de-animals": { title: "Tiere", language: "de" },
  "de-food": { title: "Essen und Trinken", language: "de" },
  "de-nature": { title: "Natur", language: "de" },
  "de-school": { title: "Schule", language: "de" },
  "de-sports": { title: "Sport und Spiel", language: "de" },
} as const satisfies Record<string, { title: string; language: Language }>;

export type PackName = keyof typeof PACKS;

export function isPackName(value: unknown): value is PackName {
  return typeof value === "string" && Object.keys(PACKS).includes(value);
}
