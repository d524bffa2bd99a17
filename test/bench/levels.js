// How hard each level is, by the misses of a solver that knows a dictionary and is given no clue.

import { readFileSync } from "node:fs";

/** From Debian's wbritish, wspanish and wngerman. */
const DICTIONARIES = { en: "british-english", es: "spanish", de: "ngerman" };

const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");
/** A plain letter finds its accented forms, but for ñ. */
const plain = (text) => text.toLowerCase().replace(/[^ñ]/g, (letter) => letter.normalize("NFD")[0]);

function byLength(dictionary) {
  const words = [];
  for (const word of new Set(linesOf(`/usr/share/dict/${dictionary}`).map(plain)))
    if (/^\p{L}+$/u.test(word)) {
      words[word.length] ??= [];
      words[word.length].push(word);
    }
  return words;
}

/** The letter that is likeliest to be in one of the words, given what each could still be. */
function bestGuess(fitting, guessed) {
  const chances = new Map();
  for (const words of fitting)
    for (const word of words)
      for (const letter of new Set(word))
        if (!guessed.has(letter))
          chances.set(letter, (chances.get(letter) ?? 0) + 1 / words.length);
  return [...chances].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function missesAt(entry, known) {
  const words = plain(entry).match(/\p{L}+/gu);
  const guessed = new Set();
  // It knows the word itself too, so that a gap in the dictionary does not make a level look hard.
  let fitting = words.map((word) => [...new Set([...(known[word.length] ?? []), word])]);
  let misses = 0;
  while (words.some((word) => [...word].some((letter) => !guessed.has(letter)))) {
    const letter = bestGuess(fitting, guessed);
    guessed.add(letter);
    if (!words.some((word) => word.includes(letter))) misses += 1;
    const shown = (word) => word.replace(new RegExp(`[^${letter}]`, "g"), "_");
    fitting = fitting.map((each, at) => each.filter((word) => shown(word) === shown(words[at])));
  }
  return misses;
}

export function levelRows() {
  return Object.entries(DICTIONARIES).map(([language, dictionary]) => {
    const known = byLength(dictionary);
    const [easy, medium, hard] = ["easy", "medium", "hard"].map((level) => {
      const lines = linesOf(`worker/words/packs/${language}-${level}.txt`);
      const entries = lines.filter((line) => !line.startsWith("#"));
      const misses = entries.map((line) => missesAt(line.split("\t")[0], known));
      return misses.reduce((sum, each) => sum + each) / entries.length;
    });
    return [
      `A solver's misses a word at Easy, Medium and Hard, in ${language}`,
      [easy, medium, hard].map((misses) => misses.toFixed(1)).join(", "),
      "rising",
      easy < medium && medium < hard,
    ];
  });
}
