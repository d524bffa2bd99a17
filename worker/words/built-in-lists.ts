import words from "../../words.txt";
import { isLanguage, type Language, languageName } from "../common/alphabets";
import type { Entry } from "../common/lists/entry";
import { readList } from "../common/lists/read";
import { PACKS, type PackName } from "../common/packs";
import { Refusal } from "../common/refusal";
import animals from "./packs/animals.txt";
import computing from "./packs/computing.txt";
import countries from "./packs/countries.txt";
import food from "./packs/food.txt";
import french from "./packs/french.txt";
import german from "./packs/german.txt";
import jobs from "./packs/jobs.txt";
import music from "./packs/music.txt";
import nature from "./packs/nature.txt";
import school from "./packs/school.txt";
import space from "./packs/space.txt";
import spanish from "./packs/spanish.txt";
import sports from "./packs/sports.txt";

type BuiltIn = PackName | "default";

const TEXTS: Record<BuiltIn, string> = {
  default: words,
  animals,
  computing,
  countries,
  food,
  french,
  german,
  jobs,
  music,
  nature,
  school,
  space,
  spanish,
  sports,
};

const read = new Map<string, Entry[]>();

export function languageOf(list: BuiltIn, { WORDS_LANGUAGE }: Env): Language {
  if (list !== "default") return PACKS[list].language;
  if (!isLanguage(WORDS_LANGUAGE)) throw new Error("WORDS_LANGUAGE names no known language");
  return WORDS_LANGUAGE;
}

/** Read on first use, so that start-up and a guess never pay for it. */
export function builtInList(list: BuiltIn, language: Language): Entry[] {
  const key = `${list} ${language}`;
  const known = read.get(key);
  if (known) return known;

  const { entries, problems } = readList(TEXTS[list], { language, builtIn: true });
  if (problems.length > 0) {
    const message = `This list cannot be played on the ${languageName(language)} keyboard. Choose another language, or give your own words.`;
    throw new Refusal("bad_request", message);
  }
  read.set(key, entries);
  return entries;
}
