// A week of spelling: later goes, the days practised, the test, and a child at home.

import { describe, expect, test } from "vitest";
import { school } from "../support/school.js";
import { browser, DAY, failure, travel } from "./setup.js";

const WORDS = { Red: ["island", "knee", "gnome"], Blue: ["cat", "dog"] };
const PUPILS = [
  { name: "Ann", group: "Red" },
  { name: "Bo", group: "Red" },
  { name: "Cy", group: "Blue" },
];

const dateIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const entriesOf = (words) => words.map((word) => ({ word }));

async function week(pupils = PUPILS, words = WORDS, options = {}) {
  const made = await school(browser, pupils);
  const parts = Object.entries(words).map(([group, own]) => ({ group, entries: entriesOf(own) }));
  const { games } = await made.change("set-homework", {
    id: "week",
    options: { rules: "spelling", ...options },
    weeks: [{ title: "Week 1", due: dateIn(4), parts }],
  });
  const [red, blue] = games.map(({ code }) => code);
  const setTest = (id = "test") => made.change("set-test", { id, game: red });
  const marksOf = async (name) => (await made.marks()).pupils.find((each) => each.name === name);
  return { ...made, red, blue, setTest, marksOf };
}

/** Spells to the end of the go, or `most` words. Each of `wrong` is misspelt first. Gives the words that were told. */
async function go(client, code, { wrong = [], most = Infinity, start = { again: true } } = {}) {
  const told = [];
  for (let view; told.length < most && !view?.listUsedUp; ) {
    await client.do(code, "play", view ? {} : start);
    const { word } = (await client.do(code, "tell")).told;
    told.push(word);
    view = await client.do(code, "solve", { word: wrong.includes(word) ? `${word}x` : word });
    if (view.round.status === "playing") view = await client.do(code, "solve", { word });
  }
  return told;
}

describe("later goes", () => {
  test("leave the mark as it was, and add the days and the last whole go", async () => {
    const made = await week();
    const ann = await made.signIn("Ann");
    const mark = async () => (await made.marksOf("Ann")).marks[0];
    await go(ann, made.red, { wrong: ["island", "knee"] });
    expect(await mark()).toEqual({ won: 1, played: 3, set: 3, days: 1 });
    await ann.do(made.red, "again", { missed: true });
    expect(await go(ann, made.red)).toEqual(["island", "knee"]);
    expect(await mark()).toEqual({ won: 1, played: 3, set: 3, days: 1 });
    travel(DAY);
    await go(ann, made.red, { wrong: ["gnome"] });
    travel(5 * DAY);
    await go(ann, made.red, { most: 1 });
    expect(await mark()).toEqual({ won: 1, played: 3, set: 3, days: 3, latest: 2 });
    expect(await go(ann, made.red)).toEqual(["knee", "gnome"]);
    expect((await ann.get(made.path)).games[0].mark).toMatchObject({ won: 1, days: 3, latest: 3 });
  });

  test("give a star a day, and none is lost as old practices are put away", async () => {
    const made = await week();
    const ann = await made.signIn("Ann");
    await go(ann, made.red, { wrong: ["knee"] });
    for (let day = 1; day <= 8; day++) {
      travel(DAY);
      const { code } = await ann.ok("POST", `${made.path}/practice`);
      await go(ann, code, { wrong: ["knee"] });
    }
    // A deletion has the class add everything up again.
    await made.teacher.ok("DELETE", `${made.path}/games/${made.blue}`);
    expect((await ann.get(made.path)).stars).toEqual({
      count: 9,
      lately: [-6, -5, -4, -3, -2, -1, 0].map(dateIn),
    });
  });

  test("count a day on which a word was tried and left open", async () => {
    const made = await week();
    const ann = await made.signIn("Ann");
    await ann.do(made.red, "play");
    for (const [at, word] of ["iland", "islnd", "island"].entries()) {
      await ann.do(made.red, "solve", { word });
      expect((await made.marksOf("Ann")).marks[0].days).toBe(at + 1);
      expect((await ann.get(made.path)).stars.count).toBe(at + 1);
      travel(DAY);
    }
  });

  test("the teacher is told who has not begun, with no score", async () => {
    const made = await week();
    await go(await made.signIn("Ann"), made.red);
    await go(await made.signIn("Cy"), made.blue, { most: 1 });
    const [{ who }] = (await made.teacher.get(`${made.path}/progress`)).homework;
    expect(who).toEqual({ finished: [1], notStarted: [2], begun: [3] });
  });
});

describe("a test", () => {
  test("is one column with each group's words, made once, and counted apart from the days", async () => {
    const made = await week();
    const [ann, cy] = [await made.signIn("Ann"), await made.signIn("Cy")];
    await go(ann, made.red, { wrong: ["knee"] });
    travel(DAY);
    const [first, second] = await Promise.all([made.setTest(), made.setTest()]);
    expect([first.made + second.made, second.games]).toEqual([2, first.games]);
    expect(first.games).toMatchObject([
      { test: true, due: dateIn(0), group: "Red", wordCount: 3 },
      { test: true, due: dateIn(0), group: "Blue", wordCount: 2 },
    ]);
    const [red, blue] = first.games.map(({ code }) => code);
    expect(failure(await cy.try(red, "play"))).toBe("403 not_yours");
    expect((await go(cy, blue)).sort()).toEqual(["cat", "dog"]);
    await go(ann, red, { wrong: ["gnome"] });
    expect(await made.marksOf("Ann")).toMatchObject({
      spellingTotal: { won: 4, set: 6 },
      wordsToLearn: ["knee", "gnome"],
    });
    expect((await made.marksOf("Ann")).marks).toEqual([
      { won: 2, played: 3, set: 3, days: 1 },
      { won: 2, played: 3, set: 3 },
    ]);
    for (const [type, body] of [["again"], ["play", { again: true }]])
      expect(failure(await ann.try(red, type, body))).toBe("409 not_now");
    expect((await made.teacher.get(`${made.path}/marks.csv`)).split("\r\n")[0]).toContain(
      "Week 1,Week 1 (test)",
    );
  });

  test("gives each pupil an order of their own, which the report undoes", async () => {
    const words = [..."abcdefghijkl"].map((letter) => `${letter}oo`);
    const made = await week(PUPILS.slice(0, 2), { Red: words });
    const [{ code }] = (await made.setTest()).games;
    const orders = [];
    for (const name of ["Ann", "Bo"])
      orders.push(await go(await made.signIn(name), code, { wrong: ["coo"] }));
    expect(orders[0]).not.toEqual(orders[1]);
    expect(orders.map((order) => order.toSorted())).toEqual([words, words]);
    const report = await made.teacher.get(`/api/sessions/${code}/report`);
    expect(report.words).toEqual(words);
    expect(report.missedWords).toMatchObject([{ word: "coo", column: 2, missed: 2 }]);
  });

  test("is by ear, and marks as its homework did", async () => {
    const options = { capitals: "count", prompt: "look" };
    const made = await week(PUPILS.slice(0, 1), { Red: ["Monday"] }, options);
    const [[{ code }], ann] = [(await made.setTest()).games, await made.signIn("Ann")];
    expect((await ann.do(code, "play")).prompt).toBe("hear");
    expect((await ann.do(code, "solve", { word: "monday" })).round.status).toBe("lost");
  });

  test("follows the homework's pupils, wherever they have moved", async () => {
    const made = await week();
    const [ann, bo] = [await made.signIn("Ann"), await made.signIn("Bo")];
    await go(ann, made.red, { most: 1 });
    for (const pupil of [1, 2]) await made.change("move-pupil", { pupil, group: "Blue" });
    const [red, blue] = (await made.setTest()).games.map(({ code }) => code);
    await made.change("move-pupil", { pupil: 2, group: "Red" });
    travel(1_000);
    const { pupils } = await made.change("add-pupils", { pupils: [{ name: "Di", group: "Red" }] });
    const di = browser();
    await di.ok("POST", `${made.path}/sign-in`, { personalCode: pupils[3].personalCode });
    for (const [pupil, code] of [
      [ann, red],
      [bo, blue],
      [di, red],
    ]) {
      expect((await pupil.get(made.path)).testToDo).toBe(code);
      await pupil.do(code, "play");
    }
  });

  test("keeps every word, and how it is going, from a pupil until they finish or its day is over", async () => {
    const made = await week();
    const [ann, bo] = [await made.signIn("Ann"), await made.signIn("Bo")];
    for (const pupil of [ann, bo]) await go(pupil, made.red, { wrong: WORDS.Red });
    const [{ code }] = (await made.setTest()).games;
    await go(ann, code, { most: 1 });
    const view = await ann.get(made.path);
    expect(JSON.stringify(view)).not.toMatch(/island|knee|gnome/);
    expect(view.games[1].mark).toBeUndefined();
    for (const refused of [
      await ann.request("POST", `${made.path}/practice`),
      await ann.request("POST", `${made.path}/looking`, { looksAtWords: true }),
      await ann.try(code, "looking", { looksAtWords: true }),
    ])
      expect(refused.body.error.key).toBe("testFirst");
    await go(ann, code);
    const { games } = await ann.get(made.path);
    expect(games.map(({ words }) => words?.length)).toEqual([3, undefined]);
    expect(games[1].mark.won).toBe(3);
    travel(DAY);
    expect((await bo.get(made.path)).wordsToLearn).toHaveLength(3);
    await go(bo, code);
    expect((await made.marksOf("Bo")).marks[1].late).toBe(true);
  });

  test("leads to homework of its missed words, with the usual tries and words to study", async () => {
    const made = await week();
    const [[{ code }], ann] = [(await made.setTest()).games, await made.signIn("Ann")];
    await go(ann, code, { wrong: ["knee"] });
    const next = await made.teacher.do(code, "revise");
    expect((await ann.do(next.code, "play")).round.maxGuesses).toBe(3);
    expect((await ann.get(made.path)).games.at(-1).words).toEqual(["knee"]);
  });

  test("is only for a teacher, and only of spelling homework", async () => {
    const made = await week();
    const ask = async (client, game) =>
      failure(await client.request("POST", `${made.path}/set-test`, { id: "x", game }));
    expect(await ask(await made.signIn("Ann"), made.red)).toBe("403 not_host");
    for (const game of [
      await made.host({ format: "homework" }),
      await made.host({ rules: "spelling" }),
      (await made.setTest()).games[0].code,
    ])
      expect(await ask(made.teacher, game)).toBe("400 bad_request");
  });
});

describe("spellings at home", () => {
  const give = (parent, name, words, more) =>
    parent.ok("POST", "/api/children", {
      id: `${words}`,
      name,
      entries: entriesOf(words),
      ...more,
    });
  const childOf = (parent, { class: { code } }) => parent.get(`/api/classes/${code}/child`);
  const toLearn = ({ week }) =>
    week.words.flatMap(({ word, isToLearn }) => (isToLearn ? word : []));

  test("begin at once, are made once, and keep each child's tries by day", async () => {
    const parent = browser();
    const ella = await give(parent, "Ella", ["knee", "island"]);
    expect(ella.round).toMatchObject({ name: "Ella", status: "playing" });
    expect((await give(parent, "ella", ["knee", "island"])).code).toBe(ella.code);
    const sam = await give(parent, "Sam", ["cat"]);
    await go(parent, ella.code, { wrong: ["knee"] });
    await go(parent, sam.code);
    travel(DAY);
    await go(parent, ella.code);
    const child = await childOf(parent, ella);
    expect(child.week.words[1]).toEqual({
      word: "knee",
      isToLearn: true,
      tries: [
        { date: dateIn(-1), spelt: false, typed: "kneex" },
        { date: dateIn(0), spelt: true },
      ],
    });
    expect([child.stars.count, (await childOf(parent, sam)).stars.count]).toEqual([2, 1]);
    expect(await parent.get("/api/browser")).toMatchObject({
      classes: [],
      sessions: [],
      children: [{ name: "Ella" }, { name: "Sam" }],
    });
    travel(DAY);
    await go(parent, ella.code);
    expect(toLearn(await childOf(parent, ella))).toEqual([]);
  });

  test("bring along what is still to learn, with its capital, unless it is left out", async () => {
    const parent = browser();
    const first = await give(parent, "Ella", ["knee", "Monday", "freind", "cat", "sun"]);
    await go(parent, first.code, { wrong: ["knee", "Monday", "freind", "sun"] });
    const next = await give(parent, "Ella", ["sun", "moon"], { leaveOut: ["freind"] });
    expect(toLearn(await childOf(parent, next))).toEqual(["knee", "Monday", "sun"]);
    expect(await go(parent, next.code, { most: 3 })).toEqual(["sun", "moon", "knee"]);
    await parent.do(next.code, "play");
    expect((await parent.do(next.code, "solve", { word: "monday" })).round.status).toBe("playing");
  });

  test("are shown to no stranger, and follow a link to another device", async () => {
    const [parent, other] = [browser(), browser()];
    const ella = await give(parent, "Ella", ["knee"]);
    for (const path of [
      `/api/sessions/${ella.code}`,
      `/api/classes/${ella.class.code}/child`,
      `/api/classes/${ella.class.code}`,
    ])
      expect((await other.request("GET", path)).text).not.toContain("Ella");
    const { code } = await parent.ok("POST", "/api/device-links");
    await other.ok("POST", `/api/device-links/${code}`, {});
    await go(other, ella.code, { wrong: ["knee"] });
    expect((await other.get("/api/browser")).children).toHaveLength(1);
    expect(toLearn(await childOf(parent, ella))).toEqual(["knee"]);
  });

  test("a corrected list is the same week, and words to learn outlast a week in another language", async () => {
    const parent = browser();
    const first = await give(parent, "Ella", ["freind", "knee"]);
    await go(parent, first.code, { wrong: ["freind", "knee"] });
    const { createdAt } = (await childOf(parent, first)).week;
    travel(DAY);
    const { code } = await give(parent, "Ella", ["friend", "knee"], { corrects: first.code });
    const child = await childOf(parent, first);
    expect(child.weeks).toEqual([{ code, createdAt }]);
    expect(child.week.words.map(({ tries }) => tries.length)).toEqual([0, 1]);
    await give(parent, "Ella", ["chat"], { language: "fr" });
    await give(parent, "Ella", ["sun"]);
    expect(toLearn(await childOf(parent, first))).toEqual(["knee"]);
  });

  test("a list that is refused leaves no child behind", async () => {
    const parent = browser();
    const body = { id: "1", name: "Ella", entries: entriesOf(["123"]) };
    expect((await parent.request("POST", "/api/children", body)).status).toBe(400);
    expect((await parent.get("/api/browser")).children).toEqual([]);
  });
});

test("a word that is peeked at is stored only with a move, and no later one can be reached", async () => {
  const made = await week();
  const ann = await made.signIn("Ann");
  const stored = async () => (await ann.view(made.red)).round;
  await go(ann, made.red, { most: 1 });
  const { round } = await ann.do(made.red, "play", { peek: true });
  expect(round).toMatchObject({ number: 2, status: "playing" });
  expect((await ann.do(made.red, "tell", { round: 2 })).told.word).toBe("knee");
  expect(await stored()).toMatchObject({ number: 1, status: "won" });
  expect(failure(await ann.try(made.red, "tell", { round: 3 }))).toBe("409 moved_on");
  for (const _ of ["sent", "sent again"])
    await ann.do(made.red, "solve", { word: "nee", round: 2, id: "try" });
  expect(await stored()).toMatchObject({ number: 2, status: "playing", incorrectCount: 1 });
});
