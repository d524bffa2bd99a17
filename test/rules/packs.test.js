import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readEntry, wordKey } from "#common/lists/entry";
import { PACKS } from "#common/protocol/packs";
import { LOCALES } from "#common/text/i18n";
import { writes } from "#common/text/languages";
import { hasUsableClue, safeClue } from "#common/text/safe-clue";
import { packsFor } from "../../web/build/packs.ts";
import { entriesOfPack } from "../../worker/words/pack.ts";

const textOf = (path) => readFileSync(`worker/words/${path}.txt`, "utf8");
const entriesOf = (path) => entriesOfPack(textOf(path));

const LISTS = [
  ...[...PACKS].map(([name, { language }]) => [`packs/${name}`, language]),
  ...LOCALES.map((language) => [`daily/${language}`, language]),
];

test("every file is a pack, and takes its title from the reader's own on that subject", () => {
  expect([...PACKS.keys()].map((name) => `${name}.txt`)).toEqual(readdirSync("worker/words/packs"));
  const titleOf = (pack, reader) => new Map(packsFor(reader)).get(pack).title;
  expect([titleOf("animals", "de"), titleOf("es-animals"), titleOf("jobs", "de")]).toEqual([
    "Tiere",
    "Animales",
    "Jobs",
  ]);
});

test.each(LISTS)(
  "%s has 40 words or more that can be won, with clues that keep them secret",
  (path, language) => {
    const entries = entriesOf(path);
    expect(entries).toHaveLength(textOf(path).match(/^[^#\n]/gm).length);
    expect(entries.length).toBeGreaterThanOrEqual(40);
    const isSound = ({ word, clue, kind }) =>
      readEntry(word, clue, language).word === word &&
      [clue, kind].every((shown) => safeClue({ word, clue: shown }, language) === shown) &&
      hasUsableClue({ word, clue }, language);
    expect(entries.filter((entry) => !isSound(entry))).toEqual([]);
  },
);

describe.each(LOCALES)("in %s", (language) => {
  const levels = ["easy", "medium", "hard"].map((level) => entriesOf(`packs/${language}-${level}`));
  const daily = entriesOf(`daily/${language}`);
  const topics = [...PACKS].filter(
    ([, pack]) => pack.language === language && pack.picture && !pack.clues,
  );
  const keysOf = (entries) => entries.map(({ word }) => wordKey(word, language));

  test("the levels and the days' words are long enough, have kinds, and share no word", () => {
    for (const { length } of levels)
      expect(length).toBeGreaterThanOrEqual(language === "en" ? 400 : 120);
    expect(daily.length).toBeGreaterThanOrEqual(language === "en" ? 730 : 366);
    const all = [...levels.flat(), ...daily];
    expect(all.filter(({ kind }) => !kind)).toEqual([]);
    expect(keysOf(all).filter((key, at, keys) => keys.indexOf(key) < at)).toEqual([]);
  });

  test("there are five topics, and none deals a day's word", () => {
    expect(topics.length).toBeGreaterThanOrEqual(5);
    const dealt = new Set(keysOf(topics.flatMap(([name]) => entriesOf(`packs/${name}`))));
    expect(keysOf(daily).filter((key) => dealt.has(key))).toEqual([]);
  });

  test("the everyday pack has 400 words of its own alphabet, each with its kind as its clue", () => {
    const entries = entriesOf(`packs/${language}-everyday`);
    expect(entries.length).toBeGreaterThanOrEqual(400);
    expect(
      keysOf(entries).filter((key) => [...key].some((letter) => !writes(language, letter))),
    ).toEqual([]);
    expect(new Set(entries.map(({ clue }) => clue)).size).toBeLessThanOrEqual(30);
  });
});
