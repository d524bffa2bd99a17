// Sentences for words that sound like another, and those of the spelling scheme.
// Each line of a file is a word, a tab and its sentence.

import { type Entry, wordKey } from "#common/lists/entry";
import type { Language } from "#common/text/languages";
import { schemeTextsIn } from "./schemes";

const TEXTS = import.meta.glob("./sentences/*.txt", { eager: true, import: "default" });

const read = new Map<Language, Map<string, string>>();

/** Keyed by each word both as it is written and in small letters. Read on first use. */
function sentencesIn(language: Language): Map<string, string> {
  const known = read.get(language);
  if (known) return known;
  // The last wins: the language's own file, and then the earliest year.
  const texts = [...schemeTextsIn(language).reverse(), TEXTS[`./sentences/${language}.txt`]];
  const lines = [...texts.join("\n").matchAll(/^([^#\t\n]+)\t([^\t\n]+)/gm)];
  const sentences = new Map([
    ...lines.map(([, word = "", sentence = ""]) => [wordKey(word, language), sentence] as const),
    ...lines.map(([, word = "", sentence = ""]) => [word, sentence] as const),
  ]);
  read.set(language, sentences);
  return sentences;
}

export function sentenceFor(
  { word, capitalsCount }: Entry,
  language: Language,
): string | undefined {
  const [sentences, written] = [sentencesIn(language), word.replaceAll("’", "'")];
  // Where a capital is meant, Rose is not the flower.
  return (
    sentences.get(written) ??
    (capitalsCount ? undefined : sentences.get(wordKey(written, language)))
  );
}
