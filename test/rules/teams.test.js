import { expect, test } from "vitest";
import { summary, table } from "./table.js";

function dealt(options) {
  const game = table({
    format: "teams",
    teams: ["Red", "Blue", "Green"],
    words: "otter\nheron\nmole",
    ...options,
  });
  game.send("host", "deal");
  return game;
}

const standing = ({ teams }) => [teams.turn, ...teams.list.map(({ score }) => score)];

test("teams move in order, and score each place and 3 for finishing", () => {
  const game = dealt();
  expect(standing(game.guess("host", "t"))).toEqual([1, 2, 0, 0]);
  expect(standing(game.guess("host", "t7"))).toEqual([1, 2, 0, 0]);
  expect(standing(game.guess("host", "z"))).toEqual([2, 2, 0, 0]);
  expect(standing(game.send("host", "hint"))).toEqual([0, 2, 0, 0]);
  game.guess("host", "q");
  expect(standing(game.send("host", "solve", { word: "otter" })).slice(1)).toEqual([2, 5, 0]);
  expect(summary(game.results())).toEqual(["Blue otter won 3"]);
  expect(standing(game.send("host", "deal"))).toEqual([1, 2, 5, 0]);
});

test("undo takes back a move with its points and turn, while the word is open", () => {
  const game = dealt();
  expect(game.refusal("host", "undo")).toBe("not_now");
  game.guess("host", "zt");
  const view = game.send("host", "undo");
  expect([standing(view), view.round.starWord]).toEqual([[1, 0, 0, 0], "*****"]);
  game.guess("host", "oter");
  expect(game.refusal("host", "undo")).toBe("not_now");
});

test("a word with no move is recorded under the team whose turn it was", () => {
  const game = dealt();
  game.send("host", "deal");
  game.send("host", "skip");
  expect(summary(game.results())).toEqual(["Red otter unfinished 0", "Blue heron unfinished 0"]);
});

test("others only watch, and see no hidden word", () => {
  const game = dealt();
  for (const [type, fields] of [
    ["guess", { letter: "t" }],
    ["hint"],
    ["deal"],
    ["undo"],
    ["play", { name: "Ann" }],
  ])
    expect(game.refusal("Ann", type, fields)).not.toBe("accepted");
  expect(JSON.stringify([game.view("Ann"), game.view("host")])).not.toMatch(/otter|heron/);
});

test.each([[[]], [[..."ABCDEFG"]], ["Red"]])("%j are no teams", (teams) => {
  expect(() => dealt({ teams })).toThrow(/1 to 6 names/);
});

test.each(["turns", "race", "teams"])(
  "with a count, %s has that many words and then a finale",
  (format) => {
    const game = table({ format, count: 2, rules: "forgiving" });
    const next = format === "turns" ? ["play", { name: "Ann" }] : ["deal"];
    if (format === "race") game.play("host", "Ann");
    for (const word of ["tiger", "lemon"]) {
      expect(game.view("host").finale).toBeUndefined();
      game.send("host", ...next);
      game.send("host", "solve", { word });
    }
    expect(game.view("host").finale.podium[0]).toMatchObject({ rank: 1 });
    expect(game.refusal("host", ...next)).toBe("not_now");
  },
);

test("in a topic a name in other case is the same player, and one who won nothing is not on the podium", () => {
  const game = table({ countEach: 1, rules: "forgiving" });
  game.play("host", "Sam");
  game.send("host", "skip");
  expect(game.refusal("host", "play", { name: "sam" })).toBe("not_now");
  game.play("host", "Mum");
  const { finale } = game.send("host", "solve", { word: "lemon" });
  expect(finale.podium.map(({ name, score }) => `${name} ${score}`)).toEqual(["Mum 1"]);
});
