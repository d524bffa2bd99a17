import { expect, test } from "vitest";
import { summary, table } from "./table.js";

function twoMias() {
  const game = table({ format: "race" });
  for (const [phone, name] of [
    ["own", "Mia"],
    ["spare", "Mia"],
    ["leo", "Leo"],
  ])
    game.play(phone, name);
  game.send("host", "merge", { player: 2, into: 1 });
  return game;
}

test("when the spare phone of a merged player leaves, she is still in, and waited for", () => {
  const game = twoMias();
  game.send("spare", "leave");
  expect(game.view("host").players.map(({ name }) => name)).toEqual(["Mia", "Leo"]);
  game.send("host", "deal");
  game.guess("own", "t");
  expect(game.guess("leo", "tiger").race).toMatchObject({ open: true, players: 2, finished: 1 });
});

test("blocking the spare phone's next name does not take the merged player out", () => {
  const game = twoMias();
  game.send("spare", "leave");
  game.send("host", "remove", { player: game.play("spare", "Rude").you.id });
  expect(game.view("own").you.name).toBe("Mia");
});

test("in a locked race a name that was left can come back, but not one that the host removed", () => {
  const game = table({ format: "race" });
  for (const name of ["Ana", "Rude"]) game.play(name);
  game.send("host", "lock", { locked: true });
  game.send("Ana", "leave");
  game.send("host", "remove", { player: 2, block: false });
  expect(game.refusal("Ana", "play", { name: "Other" })).toBe("locked");
  expect(game.play("Ana").you.name).toBe("Ana");
  expect(game.refusal("Rude", "play", { name: "Rude" })).toBe("locked");
});

function topicThatBoLeaves() {
  const game = table({ countEach: 2, words: "a\nb\nc\nd" });
  for (const [name, letter] of [
    ["Bo", "a"],
    ["Ann", "b"],
    ["Ann", "c"],
  ]) {
    game.play(name);
    game.guess(name, letter);
  }
  return game;
}

test("whoever has had their words of a topic is told who has not, and after a minute need not wait", () => {
  const game = topicThatBoLeaves();
  expect(game.view("Ann").turns).toMatchObject({ waitsFor: ["Bo"], skippableIn: 60_000 });
  expect(game.refusal("Ann", "skip")).toBe("not_yours");
  game.world.now += 60_000;
  expect(game.refusal("stranger", "skip")).toBe("not_now");
  expect(game.send("Ann", "skip").finale.podium.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  expect(game.play("Bo").finale).toBeUndefined();
  expect(game.guess("Bo", "d").finale).toBeDefined();
});

test("nor need they wait for a name on their own phone that nobody plays", () => {
  const game = topicThatBoLeaves();
  game.play("Ann", "Anne");
  game.guess("Ann", "d");
  game.world.now += 60_000;
  expect(game.view("Ann").turns.waitsFor).toEqual(["Bo", "Anne"]);
  expect(game.send("Ann", "skip").finale).toBeDefined();
});

test("they may skip a word that was left open, and then wait no more", () => {
  const game = table({ countEach: 2, words: "a\nb\nc" });
  for (const letter of "ab") {
    game.play("Ann");
    game.guess("Ann", letter);
  }
  game.play("Bo");
  game.world.now += 60_000;
  expect(game.send("Ann", "skip").finale).toBeDefined();
});

test("in turns, a name that another device has given is numbered", () => {
  const game = table({ words: "a" });
  for (const phone of ["one", "two", "two"]) {
    game.play(phone, "Sam");
    game.guess(phone, "a");
  }
  expect(summary(game.results())).toEqual(["Sam a won 0", "Sam (2) a won 0", "Sam (2) a won 0"]);
});

test("a race's finale has the word that nobody touched, and no place for one who won nothing", () => {
  const game = table({ format: "race", count: 2 });
  for (const name of ["Ann", "Bo"]) game.play(name);
  for (let count = 0; count < 2; count++) game.send("host", "deal");
  game.guess("Ann", "lemon");
  const { finale, untouched } = game.send("Bo", "skip");
  expect([untouched, finale.place, game.view("Ann").finale.place]).toEqual([
    [{ word: "tiger" }],
    undefined,
    1,
  ]);
});
