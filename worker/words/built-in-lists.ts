import type { Entry } from "#common/lists/entry";
import { readList } from "#common/lists/read";
import {
  entriesIn,
  playedOnce,
  requireEntries,
  requirePlayable,
  tableOf,
} from "#common/lists/table";
import { PACKS } from "#common/protocol/packs";
import { refusal } from "#common/protocol/refusal";
import type { Doubt, Options } from "#common/protocol/views";
import { isLanguage, type Language } from "#common/text/languages";
import words from "../../words.txt";
import type { ChosenList } from "../game/setup";
import type { WordList } from "../game/state";
import { entriesOfPack } from "./pack";

const PACK_TEXTS = import.meta.glob("./packs/*.txt", { eager: true, import: "default" });

const read = new Map<string, Entry[] | null>();

/** Here and below, `list` is a pack's name, or "default" for `words.txt`. */
export function languageOf(list: string, { WORDS_LANGUAGE }: Env): Language {
  const pack = PACKS.get(list);
  if (pack) return pack.language;
  if (!isLanguage(WORDS_LANGUAGE)) throw new Error("WORDS_LANGUAGE names no known language");
  return WORDS_LANGUAGE;
}

/** Null if the keyboard lacks a letter. Read on first use, so that start-up and a guess never pay for it. */
function builtInList(list: string, language: Language): Entry[] | null {
  const key = `${list} ${language}`;
  if (!read.has(key)) {
    const [pack, text = ""] = [PACKS.get(list), PACK_TEXTS[`./packs/${list}.txt`]];
    const { entries, problems } = pack
      ? entriesIn(tableOf(entriesOfPack(text, pack.picture && pack.title)), language)
      : readList(words, { language, builtIn: true });
    read.set(key, problems.length > 0 ? null : playedOnce(entries, language));
  }
  return read.get(key) ?? null;
}

/** For a game that has begun. If its keyboard now lacks a letter, the list's own language is used. */
export function listAsItStands(list: string, preferred: Language, env: Env): WordList {
  for (const language of [preferred, languageOf(list, env)]) {
    const entries = builtInList(list, language);
    if (entries) return { entries, language };
  }
  throw new Error("A built-in list cannot be played in its own language");
}

/** `given` is a list that has been read already, such as another session's missed words. */
export function chooseList(
  options: Options,
  env: Env,
  given?: Entry[],
): ChosenList & { doubts?: Doubt[] } {
  const { words, reading } = options;
  const ownLanguage = options.language ?? "en";
  const own = (entries: Entry[]): ChosenList => ({ list: "own", language: ownLanguage, entries });
  // Its players bring their own words.
  if (options.format === "challenge") return own([]);
  if (given) return own(given);
  if (options.entries) return own(requireEntries(options.entries, ownLanguage));
  if (words !== undefined) {
    const read = requirePlayable(readList(words, { language: ownLanguage, reading }));
    return { ...own(playedOnce(read.entries, ownLanguage)), doubts: read.doubts };
  }
  const list = options.pack ?? "default";
  const language = options.language ?? languageOf(list, env);
  const entries = builtInList(list, language);
  if (!entries) throw refusal("wrongKeyboard", { language });
  return { list, language, entries };
}
