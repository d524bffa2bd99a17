import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { doHomework, school, spellHomework } from "../support/school.js";
import { browser, DAY, inside, travel } from "./setup.js";

const entriesOf = (...words) => words.map((word) => ({ word }));

test("a word that was won counts everywhere, though its pupil was out of the race as it closed", async () => {
  const { teacher, host, signIn, table } = await school(browser, ["Ann", "Bo"]);
  const code = await host({ words: "ox", count: 1 });
  const [ann, bo] = [await signIn("Ann"), await signIn("Bo")];
  for (const pupil of [ann, bo]) await pupil.do(code, "play");
  await teacher.do(code, "deal");
  await ann.guesses(code, "ox");
  await teacher.do(code, "remove", { player: 1, block: false });
  await bo.do(code, "skip");
  expect((await ann.do(code, "play")).finale.podium).toMatchObject([{ name: "Ann", score: 1 }]);
  expect((await teacher.get(`/api/sessions/${code}/report`)).pupils[0]).toMatchObject({
    name: "Ann",
    won: 1,
  });
  await expect.poll(table).toEqual({ Ann: ["1/1"], Bo: ["0/1"] });
});

test("a word that is twice in homework counts at each place, and a second pass at neither", async () => {
  const { teacher, host, signIn, table, path } = await school(browser, ["Ann"]);
  const code = await host({ format: "homework", entries: entriesOf("cat", "dog", "cat") });
  const ann = await signIn("Ann");
  await doHomework(ann, code, "cat", "dog", "");
  await ann.do(code, "again", { missed: true });
  await ann.guesses(code, "cat");
  await expect.poll(table).toEqual({ Ann: ["2/3"] });
  expect(await teacher.get(`${path}/marks.csv`)).toContain("Ann,2 of 3,2,3");
  expect(await teacher.get(`/api/sessions/${code}/report`)).toMatchObject({
    words: ["cat", "dog", "cat"],
    pupils: [{ won: 2, played: 3 }],
    missedWords: [{ word: "cat", missed: 1, played: 2 }],
  });
});

test("a word that the teacher closes is dated by the pupil's last move", async () => {
  const { teacher, host, signIn, table, marks } = await school(browser, ["Ann", "Bo"]);
  const due = new Date(Date.now() + DAY).toISOString().slice(0, 10);
  const [homework, race] = [
    await host({ format: "homework", words: "emu", due }),
    await host({ words: "ox" }),
  ];
  const [ann, bo] = [await signIn("Ann"), await signIn("Bo")];
  await doHomework(ann, homework, "e");
  for (const pupil of [ann, bo]) await pupil.do(race, "play");
  await teacher.do(race, "deal");
  await ann.guesses(race, "z");
  for (let days = 0; days < 2; days++) {
    travel(DAY);
    await spellHomework(
      ann,
      await host({ format: "homework", rules: "spelling", words: "ox" }),
      "ox",
    );
  }
  travel(DAY);
  for (const code of [homework, race]) await teacher.do(code, "end");
  await expect.poll(async () => (await table()).Ann).toEqual(["0/1", "0/1", "1/1", "1/1"]);
  expect((await marks()).pupils[0].wordsToLearn).toEqual(["emu"]);
});

test("words to learn are one only where the list reader would call them repeats", async () => {
  const { host, signIn, marks, path } = await school(browser, ["Ann"]);
  const entries = [
    ["Maße", "measures"],
    ["Masse", "mass"],
    ["essen", "to eat"],
    ["Essen", "food"],
    ["hund", undefined],
    ["Hund", "dog"],
  ].map(([word, clue]) => ({ word, clue }));
  const ann = await signIn("Ann");
  await doHomework(
    ann,
    await host({ format: "homework", language: "de", entries }),
    ...entries.map(() => ""),
  );
  await expect
    .poll(async () => (await marks()).pupils[0].wordsToLearn)
    .toEqual(["Maße", "Masse", "essen", "Essen", "Hund"]);
  const { code } = await ann.ok("POST", `${path}/practice`);
  await doHomework(ann, code, "", "", "", "", "");
  for (const { word, clue } of await ann.results(code))
    expect(entries).toContainEqual({ word, clue });
});

test("a missed word stays itself when a later clue shows its namesake to be another word", async () => {
  const { host, signIn, marks } = await school(browser, ["Ann"]);
  const ann = await signIn("Ann");
  const set = (entries) => host({ format: "homework", language: "de", entries });
  await doHomework(ann, await set(entriesOf("essen")), "");
  const both = [
    { word: "Essen", clue: "food" },
    { word: "essen", clue: "to eat" },
  ];
  await doHomework(ann, await set(both), "esn", "esn");
  await expect
    .poll(async () => (await marks()).pupils[0])
    .toMatchObject({ total: { played: 3 }, wordsToLearn: ["essen"] });
});

test("results of over 32 MB come whole and in order", async () => {
  const host = browser();
  const clue = "👨‍👩‍👧‍👦".repeat(200);
  const code = await host.create({
    entries: [
      { word: "a", clue },
      { word: "b", clue },
    ],
  });
  await inside(env.SESSIONS.getByName(code), ({ live }) => {
    for (let round = 0; round < 7000; round++) {
      live.run("ann", { type: "play", name: "Ann" });
      live.run("ann", { type: "skip" });
    }
  });
  const rounds = await host.results(code);
  expect(rounds.map(({ word }) => word).join("")).toBe("ab".repeat(3500));
  expect(rounds.at(-1).clue).toBe(clue);
  const later = await host.get(`/api/sessions/${code}/results/after/6001`);
  expect([later.upTo, later.rounds.length, later.rounds[0].place]).toEqual([7000, 999, 6002]);
});
