import { expect, test } from "vitest";
import { summary, table } from "./table.js";

const homework = (options) => table({ format: "homework", ...options });

test("each pupil goes at their own pace, and stops at the end until they ask for another pass", () => {
  const game = homework({ count: 2 });
  game.play("Ann");
  game.guess("Ann", "tiger");
  game.play("Bo");
  game.play("Ann");
  expect(game.refusal("Ann", "again")).toBe("not_now");
  expect(game.guess("Ann", "lemon").listUsedUp).toBe(true);
  expect(game.play("Ann").round).toMatchObject({ number: 2, status: "won" });
  expect(game.send("Ann", "again").round).toMatchObject({ number: 3, status: "playing" });
  expect(game.view("host").players).toMatchObject([
    { name: "Ann", done: 2, state: "finished" },
    { name: "Bo", done: 0, state: "playing" },
  ]);
});

test("pupils who share a device each come back to their own board and words", () => {
  const game = homework();
  game.play("tablet", "Ann");
  game.guess("tablet", "ti");
  game.play("tablet", "Bo");
  game.guess("tablet", "tiger");
  expect(game.play("tablet", "ann").round).toMatchObject({ name: "Ann", starWord: "ti***" });
  expect(game.results("tablet")).toEqual([]);
});

test("a personal code carries a pupil to another device, and a name alone does not", () => {
  const game = homework();
  game.play("home", "Ann");
  game.guess("home", "ti");
  const [{ personalCode }] = game.view("host").players;
  expect(game.play("stranger", "Ann").round).toMatchObject({ name: "Ann (2)", letters: [] });
  expect(game.refusal("school", "resume", { personalCode: "BBB-BBB" })).toBe("not_found");
  game.send("host", "lock", { locked: true });
  game.send("school", "resume", { personalCode: personalCode.toLowerCase().replace("-", " ") });
  expect(game.guess("school", "g").round).toMatchObject({ name: "Ann", starWord: "tig**" });
});

test("removing one pupil of a shared device leaves the other in, and lets nobody new in", () => {
  const game = homework();
  game.play("tablet", "Ann");
  game.play("tablet", "Rude");
  game.send("host", "remove", { player: 2 });
  expect(game.refusal("tablet", "play", { name: "Rude" })).toBe("removed");
  expect(game.play("tablet", "Ann").round.name).toBe("Ann");
});

test("the report has the grid, the words most missed and the wrong letters most tried", () => {
  const game = homework({ maxGuesses: 2 });
  for (const [name, letters] of [
    ["Ann", "ztiger"],
    ["Bo", "zq"],
    ["Ann", "za"],
    ["Bo", "a"],
  ]) {
    game.play(name);
    game.guess(name, letters);
  }
  game.play("Cy");
  game.send("host", "remove", { player: 3 });
  game.send("host", "end");
  expect(summary(game.results()).at(-1)).toBe("Bo lemon unfinished 1");

  const { words, pupils, missedWords, wrongLetters } = game.report();
  expect(words).toEqual(["tiger", "lemon"]);
  expect(
    pupils.map(({ name, attempts }) => [name, ...attempts.map((each) => each.status)]),
  ).toEqual([
    ["Ann", "won", "lost"],
    ["Bo", "lost", "unfinished"],
  ]);
  expect(missedWords.map(({ word, missed }) => `${word} ${missed}`)).toEqual([
    "lemon 2",
    "tiger 1",
  ]);
  expect(wrongLetters.map(({ letter, count }) => letter + count)).toEqual(["z3", "a2", "q1"]);
});

test("a guess from a tab that still shows another pupil is refused", () => {
  const game = homework();
  const { you } = game.play("tablet", "Mia");
  game.play("tablet", "Leo");
  expect(game.refusal("tablet", "guess", { letter: "z", round: 1, by: you.id })).toBe("moved_on");
});

test("ending records only boards with a guess, and counts no cut-off word as done", () => {
  const game = homework({ count: 1 });
  for (const name of ["Ann", "Bo", "Cy"]) game.play(name);
  game.guess("Ann", "tiger");
  game.guess("Bo", "z");
  for (let count = 0; count < 2; count++) game.send("host", "end");
  expect(summary(game.results())).toEqual(["Ann tiger won 0", "Bo tiger unfinished 1"]);
  expect(game.view("host").players.map(({ done, state }) => `${done} ${state}`)).toEqual([
    "1 finished",
    "0 playing",
    "0 playing",
  ]);
});

test("the score and the report's counts are those of the first pass", () => {
  const game = homework({ count: 2 });
  game.play("Ann");
  game.guess("Ann", "z");
  game.send("Ann", "skip");
  game.play("Ann");
  game.guess("Ann", "lemon");
  const { missedWords, wrongLetters } = game.report();
  game.send("Ann", "again");
  game.guess("Ann", "qtiger");
  game.play("Ann");
  expect(game.send("Ann", "skip").homework.score).toBe(1);
  expect(game.report()).toMatchObject({ missedWords, wrongLetters });
  expect(game.view("host").players).toMatchObject([{ done: 2, score: 1 }]);
});

test("coming back takes no new word, and after the end a pupil can still say who they are", () => {
  const game = homework();
  const { personalCode } = game.play("pc", "Ann").homework;
  game.guess("pc", "tiger");
  game.play("pc", "Bo");
  const back = (name) => game.send("pc", "play", { name, ifKnown: "return" });
  expect(back("Ann").round).toMatchObject({ number: 1, status: "won" });
  game.send("host", "end");
  expect([back("Bo").you.name, game.results("pc")]).toEqual(["Bo", []]);
  expect([back("Ann").round.number, game.results("pc").length]).toEqual([1, 1]);
  expect(game.send("phone", "resume", { personalCode }).you.name).toBe("Ann");
  for (const ifKnown of [undefined, "ask", "return", "new"]) {
    expect(game.refusal("pc", "play", { name: "Cy", ifKnown })).toBe("ended");
  }
});

test("a pupil who finds her code leaves no untouched second self behind", () => {
  const game = homework();
  const { personalCode } = game.play("school", "Ann").homework;
  game.play("phone", "Ann");
  expect(game.send("phone", "resume", { personalCode }).namesHere).toEqual(["Ann"]);
  expect(game.view("host")).toMatchObject({ players: [{ name: "Ann" }], removed: [] });
  expect(() => game.send("phone", "play", { name: "Ann", ifKnown: "ask" })).toThrow(
    /^Ann has played/,
  );
});
