import { expect, test } from "vitest";
import { browser, failure, travel } from "./setup.js";

const quick = (client, asked = {}) => client.ok("POST", "/api/quick", asked);
const OWL = { word: "owl", clue: "It hoots", kind: "a bird" };

test.each([
  [6, 3],
  [5, 3],
  [1, 1],
])(
  "with %i misses allowed, a late clue reaches no browser before miss %i",
  async (maxGuesses, clueAt) => {
    const [host, ann] = [browser(), browser()];
    const code = await host.create({ format: "race", entries: [OWL], clues: "late", maxGuesses });
    await ann.do(code, "play", { name: "Ann" });
    await host.do(code, "deal");
    for (const letter of "abc".slice(0, clueAt)) {
      expect((await ann.view(code)).round).toMatchObject({ kind: "a bird", clueAt });
      expect(JSON.stringify([await ann.view(code), await host.view(code)])).not.toContain("hoots");
      await ann.guesses(code, letter);
    }
    expect((await ann.view(code)).round.clue).toBe("It hoots");
  },
);

test("a kind shows only with late clues, never holds its word, and is kept with a list", async () => {
  const ann = browser();
  const roundWith = async (options) =>
    (await ann.view(await ann.create({ format: "solo", ...options }))).round;
  expect(await roundWith({ entries: [OWL], clues: false })).not.toHaveProperty("kind");
  expect((await roundWith({ entries: [{ ...OWL, kind: "an owl" }], clues: "late" })).kind).toBe(
    "an …",
  );
  expect((await roundWith({ pack: "de-animals", clues: "late" })).kind).toBe("Tiere");
  await ann.ok("PUT", "/api/lists/Birds", { entries: [OWL] });
  expect((await ann.get("/api/lists/Birds")).entries).toEqual([OWL]);
  for (const options of [{ clues: "late", rules: "spelling" }, { clues: "soon" }])
    expect(failure(await ann.request("POST", "/api/sessions", options))).toBe("400 bad_request");
});

test("Play again keeps the clues late", async () => {
  const ann = browser();
  const first = await ann.create({ entries: [OWL], clues: "late", count: 1 });
  await ann.playRound(first, "Ann", "owl");
  const { code } = await ann.do(first, "replay");
  expect((await ann.do(code, "play", { name: "Ann" })).round).toMatchObject({
    kind: "a bird",
    clueAt: 3,
  });
});

test("each pack has one quick game, and the latest is the one that goes on", async () => {
  const ann = browser();
  const medium = await quick(ann);
  expect(medium).toMatchObject({ topic: "en-medium", maxGuesses: 6, round: { clueAt: 3 } });
  travel(1_000);
  const easy = await quick(ann, { pack: "en-easy" });
  expect(easy).toMatchObject({ maxGuesses: 9, round: { clue: expect.any(String) } });
  expect((await quick(ann)).code).toBe(easy.code);
  expect((await quick(ann, { language: "el" })).topic).toBe("el-medium");
  await ann.do(medium.code, "skip");
  expect(await quick(ann, { pack: "en-medium" })).toMatchObject({
    code: medium.code,
    round: { number: 2 },
  });
  expect((await quick(browser())).code).not.toBe(medium.code);
  expect(failure(await ann.request("POST", "/api/quick", { pack: "none" }))).toBe(
    "400 bad_request",
  );
});

test("a quick game that was ended or deleted gives way to a new one", async () => {
  const ann = browser();
  const ended = await quick(ann);
  await ann.do(ended.code, "end");
  const deleted = await quick(ann);
  await ann.ok("DELETE", `/api/sessions/${deleted.code}`);
  expect(new Set([ended.code, deleted.code, (await quick(ann)).code]).size).toBe(3);
});

test("the waiting word follows a key, and a word on the new device does not replace it", async () => {
  const [phone, laptop] = [browser(), browser()];
  const { code } = await quick(phone, { pack: "en-hard" });
  await phone.guesses(code, "e");
  travel(1_000);
  await quick(laptop, { pack: "en-hard" });
  const animals = await quick(laptop, { pack: "animals" });
  const key = await phone.ok("POST", "/api/key", {});
  await laptop.ok("POST", `/api/device-links/${key.code}`, {});
  expect(await quick(laptop)).toMatchObject({ code, round: { letters: ["e"] } });
  expect((await quick(phone, { pack: "animals" })).code).toBe(animals.code);
});
