import { expect, test } from "vitest";
import { school } from "../support/school.js";
import { browser, failure } from "./setup.js";

const WORDS = "ant\nbee\ncat\ndog\nemu\nfox";

/** Deals each of a race's words to a pupil who gives up, and gives them. */
async function wordsOf(host, pupil, { code, wordCount }) {
  const words = [];
  await pupil.do(code, "play", { name: "Ann" });
  for (let count = 0; count < wordCount; count++) {
    await host.do(code, "deal");
    words.push((await pupil.do(code, "skip")).round.word);
  }
  return words;
}

test("Play again makes one game, however many press at once", async () => {
  const host = browser();
  const code = await host.create({ format: "race", count: 1 });
  const made = await Promise.all(
    [code, code, code.toLowerCase()].map((typed) => host.do(typed, "replay")),
  );
  expect(new Set([...made.map((view) => view.code), (await host.view(code)).next]).size).toBe(1);
});

test.each([false, true])(
  "after the missed words, Play again goes on in the whole list (in a class: %s)",
  async (inClass) => {
    const made = await school(browser, ["Ann"]);
    const [host, ann] = [made.teacher, await made.signIn("Ann")];
    const options = {
      format: "race",
      words: WORDS,
      count: 2,
      class: inClass ? made.code : undefined,
    };
    let game = await host.ok("POST", "/api/sessions", options);
    const played = [await wordsOf(host, ann, game)];
    for (const sequel of ["revise", "revise", "replay", "replay"]) {
      game = await host.do(game.code, sequel);
      played.push(await wordsOf(host, ann, game));
    }
    expect(played.map(String)).toEqual(["ant,bee", "ant,bee", "ant,bee", "cat,dog", "emu,fox"]);
  },
);

test.each([{ words: WORDS, count: 3 }, { pack: "animals" }])(
  "homework of %j that is played again has the next words",
  async (options) => {
    const [host, ann] = [browser(), browser()];
    const first = await host.ok("POST", "/api/sessions", { format: "homework", ...options });
    const second = await host.do(first.code, "replay");
    const words = [];
    for (const { code, wordCount } of [first, second]) {
      for (let count = 0; count < wordCount; count++) {
        await ann.do(code, "play", { name: "Ann" });
        words.push((await ann.do(code, "skip")).round.word);
      }
    }
    expect([second.wordCount, new Set(words).size]).toEqual([first.wordCount, 2 * first.wordCount]);
  },
);

test.each([false, true])(
  "Play again keeps the lock, and those who were in (in a class: %s)",
  async (inClass) => {
    const made = await school(browser, ["Ann", "Bo"]);
    const [host, ann, bo] = [made.teacher, await made.signIn("Ann"), await made.signIn("Bo")];
    const code = await host.create({ format: "race", class: inClass ? made.code : undefined });
    await ann.do(code, "play", { name: "Ann" });
    await host.do(code, "lock", { locked: true });
    await ann.do(code, "leave");
    const next = await host.do(code, "replay");
    expect((await ann.view(code)).next).toBe(next.code);
    expect((await ann.do(next.code, "play", { name: "Ann" })).locked).toBe(true);
    expect(failure(await bo.try(next.code, "play", { name: "Bo" }))).toBe("403 locked");
    expect((await bo.view(code)).next).toBe(next.code);
  },
);

test("a word that nobody touched is in the game of the missed words, and keeps the finale", async () => {
  const host = browser();
  const code = await host.create({ format: "race", words: WORDS, count: 1 });
  await host.do(code, "deal");
  expect((await host.do(code, "end")).finale).toBeDefined();
  expect(await wordsOf(host, browser(), await host.do(code, "revise"))).toEqual(["ant"]);
});
