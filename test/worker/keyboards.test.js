// In workerd, whose own collation decides which key finds a letter.

import { expect, test } from "vitest";
import { browser } from "./setup.js";

async function started(options) {
  const client = browser();
  const code = await client.create({ rules: "forgiving", maxGuesses: 12, ...options });
  const { round } = await client.do(code, "play", { name: "Ann" });
  return {
    round,
    guess: (letters) => client.guesses(code, letters),
    send: (...command) => client.do(code, ...command),
  };
}

test.each([
  ["da", "blåbærgrød", "ao", "**********", "åæø", "**å*æ***ø*"],
  ["no", "blåbærsmør", "ao", "**********", "åæø", "**å*æ***ø*"],
  ["fi", "pöytä", "ao", "*****", "äö", "*ö**ä"],
  ["cs", "řeřicha žížala", "rzi", "***i*** *í****", "řž", "ř*ři*** žíž***"],
  ["hu", "tűzoltó", "uo", "***o**ó", "ü", "*ű*o**ó"],
  ["ro", "ţărână și", "ast", "****** **", "țăâș", "ţă*â*ă ș*"],
])(
  "in %s, %s after %s is %s, and after %s is %s",
  async (language, word, plain, before, own, after) => {
    const game = await started({ language, entries: [{ word }] });
    expect([...game.round.keys]).toEqual(expect.arrayContaining([...own]));
    expect((await game.guess(plain)).round.starWord).toBe(before);
    expect((await game.guess(own)).round.starWord).toBe(after);
  },
);

test("a Danish word in an English list is told to choose Danish", async () => {
  for (const words of ["æble", "blåbær"])
    await expect(browser().create({ words })).rejects.toThrow(/Danish/);
});

test("where accents count, a does not find ä, by a key, a whole word or a hint", async () => {
  const game = await started({ language: "de", words: "Bären", accents: "count" });
  expect(game.round.keys).toMatch(/zßäöü$/);
  expect((await game.guess("ba")).round).toMatchObject({ starWord: "B****", misses: ["a"] });
  expect((await game.send("solve", { word: "Baren" })).round.status).toBe("playing");
  expect((await game.send("hint")).round).toMatchObject({
    starWord: "Bä***",
    letters: ["b", "a", "ä"],
  });
  expect((await game.send("solve", { word: "BÄREN" })).round.status).toBe("won");
});

test("where accents count, a letter that the language lacks is still found by its plain key", async () => {
  const game = await started({ language: "de", words: "Café", accents: "count" });
  expect((await game.guess("cafe")).round.status).toBe("won");
});
