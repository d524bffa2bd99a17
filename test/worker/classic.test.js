import { expect, test } from "vitest";
import { FILE, ROUNDS } from "../support/reference-game.js";
import { browser } from "./setup.js";

test("the reference game, guess by guess, down to the downloaded file", async () => {
  const [client, watcher] = [browser(), browser()];
  const made = await client.request("POST", "/api/sessions");
  expect(made.status).toBe(201);
  expect(made.body).toMatchObject({ format: "turns", rules: "classic", round: null });
  const { code } = made.body;
  expect(code).toMatch(/^[B-DF-HJ-NP-TV-XZ]{4}-[B-DF-HJ-NP-TV-XZ]{4}$/);
  const socket = await watcher.socket(code);

  for (const [index, { name, word, status, guesses }] of ROUNDS.entries()) {
    const { round } = await client.do(code, "play", { name });
    expect(round).toMatchObject({
      number: index + 1,
      name,
      starWord: "*".repeat(word.length),
      maxGuesses: 6,
    });
    const letters = [];
    for (const { letter, ...expected } of guesses) {
      expect([...client.answers, ...socket.texts].join()).not.toContain(word);
      letters.push(letter);
      const { round } = await client.do(code, "guess", { letter });
      const over = letters.length === guesses.length;
      expect(round).toMatchObject({ ...expected, letters, status: over ? status : "playing" });
      expect(round.word).toBe(over ? word : undefined);
      await socket.until(({ view }) => JSON.stringify(view.round) === JSON.stringify(round));
    }
  }

  expect(await watcher.results(code)).toEqual(
    ROUNDS.map(({ name, word, status, guesses }) => ({
      name,
      word,
      status,
      incorrectCount: guesses.at(-1).incorrectCount,
    })),
  );
  const saved = await client.do(code, "save", { filename: "hangmanresults.txt" });
  expect(saved).toMatchObject({
    filename: "hangmanresults.txt",
    added: 3,
    url: "/results/hangmanresults.txt",
  });
  expect(await client.get(saved.url)).toBe(FILE);
});

test("a code works whatever its case, hyphens and spaces", async () => {
  const client = browser();
  const code = await client.create();
  for (const typed of [code.toLowerCase(), code.replace("-", ""), ` ${code.replace("-", " – ")}`]) {
    expect((await client.view(encodeURIComponent(typed))).code).toBe(code);
  }
});

test("each format and list has the spec's defaults", async () => {
  const make = (options) => browser().ok("POST", "/api/sessions", options);
  expect(await make({ format: "race" })).toMatchObject({ rules: "forgiving", picture: "gallows" });
  expect(await make({ format: "homework" })).toMatchObject({ rules: "forgiving", wordCount: 10 });
  expect(await make({ format: "homework", words: "a\nb\nc" })).toMatchObject({ wordCount: 3 });
  expect(await make({ pack: "spanish" })).toMatchObject({ language: "es" });
  expect(await make({ startAt: 2 })).toMatchObject({ wordIndex: 2 });
  expect(await make({ format: "homework", shuffle: false })).toMatchObject({ wordIndex: 10 });
  expect((await make({ startAt: 1e9 })).wordIndex).toBeLessThan(1e8);
  // A shuffled list gives no hint of where play has got to.
  expect((await make({ format: "race" })).wordIndex).toBeUndefined();
});
