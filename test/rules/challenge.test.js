import { expect, test } from "vitest";
import { summary, table } from "./table.js";

/** The browser that asks is named after its person, unless `on` names another of theirs. */
function challenge(options) {
  const game = table({ format: "challenge", ...options });
  const on = (browser, work) => {
    game.world.browser = browser;
    return work();
  };
  const send = (person, type, fields, browser = person) =>
    on(browser, () => game.send(person, type, fields));
  send("host", "set-word", { word: "ox", from: "Gran" });
  return {
    ...game,
    send,
    refusal: (person, type, fields, browser = person) =>
      on(browser, () => game.refusal(person, type, fields)),
    sideOf: (person, browser = person) => on(browser, () => game.view(person).challenge.side),
  };
}

test("two people set each other words, and the first has no name until she sends one back", () => {
  const game = challenge();
  expect(game.view("mia")).toMatchObject({
    rules: "forgiving",
    round: { starWord: "**" },
    challenge: { side: 2 },
  });
  expect(JSON.stringify(["host", "mia"].map(game.view))).not.toContain("ox");
  expect(game.refusal("host", "guess", { letter: "o" })).toBe("not_yours");
  expect(game.refusal("mia", "set-word", { word: "emu" })).toBe("not_now");
  expect(game.send("mia", "solve", { word: "OX" }).round.status).toBe("won");
  game.send("mia", "set-word", { word: "emu", from: "Mia" });
  expect(game.refusal("mia", "skip")).toBe("not_yours");
  expect(game.send("host", "skip").challenge.sides).toEqual({
    1: { name: "Gran", won: 0 },
    2: { name: "Mia", won: 1 },
  });
  expect(summary(game.results())).toEqual(["Mia ox won 0", "Gran emu unfinished 0"]);
});

test("a word can be changed until its first guess, and gets the keyboard that it needs", () => {
  const game = challenge();
  expect(game.send("host", "set-word", { word: "їжак" }).round).toMatchObject({
    language: "uk",
    starWord: "****",
  });
  expect(game.refusal("mia", "guess", { letter: "ж", round: 1 })).toBe("moved_on");
  game.send("mia", "guess", { letter: "ж" });
  expect(game.refusal("host", "set-word", { word: "emu" })).toBe("not_now");
  expect(game.results()).toEqual([]);
});

test("handing over moves one browser, and not the others that are linked to it", () => {
  const game = challenge();
  game.send("host", "take-side", { side: 2 }, "tablet");
  expect([game.sideOf("host", "tablet"), game.sideOf("host")]).toEqual([2, 1]);
  expect(game.refusal("host", "guess", { letter: "o" })).toBe("not_yours");
  game.send("host", "solve", { word: "ox" }, "tablet");
  game.send("host", "set-word", { word: "emu", from: "Mia" }, "tablet");
  expect(game.sideOf("aunt")).toBeUndefined();
  expect(game.refusal("host", "guess", { letter: "e" }, "tablet")).toBe("not_yours");
  game.send("aunt", "take-side", { side: 2 });
  expect(game.refusal("aunt", "set-word", { word: "yak" })).toBe("not_now");
  expect(game.sideOf("host", "tablet")).toBe(1);
  expect(game.send("host", "guess", { letter: "e" }).round).toMatchObject({
    name: "Gran",
    starWord: "e**",
  });
});

test("once both sides are taken a newcomer must say which they are, unless the game is locked", () => {
  const game = challenge();
  game.send("mia", "guess", { letter: "o" });
  expect([game.sideOf("laptop"), game.refusal("laptop", "guess", { letter: "x" })]).toEqual([
    undefined,
    "not_yours",
  ]);
  game.send("laptop", "take-side", { side: 2 });
  expect(game.send("laptop", "guess", { letter: "x" }).round.status).toBe("won");
  game.send("host", "lock", { locked: true });
  expect(game.refusal("stranger", "take-side", { side: 1 })).toBe("locked");
  expect(game.refusal("host", "remove", { player: 2 })).toBe("bad_request");
});

test("in turns, a device that is handed over never offers the word to its setter", () => {
  const game = table({ words: "a" });
  for (const name of ["Ann", "Bo"]) game.guess("phone", game.play("phone", name) && "a");
  const offered = (from) => {
    game.send("phone", "set-word", { word: "emu", from });
    return game.send("phone", "hand-over").turns.nextNames;
  };
  expect([offered("ann"), offered("Mum"), offered(undefined)]).toEqual([["Bo"], [], []]);
});

test("clues: false hides a list's clue until the word is over, but not one that a setter gave", () => {
  const game = table({ words: "ox - cattle", clues: false });
  expect(JSON.stringify(game.play("ann"))).not.toContain("cattle");
  expect(game.guess("ann", "ox").round.clue).toBe("cattle");
  game.send("bo", "set-word", { word: "emu", clue: "bird" });
  expect(game.play("ann").round.clue).toBe("bird");
  const set = challenge({ clues: false }).send("host", "set-word", { word: "emu", clue: "bird" });
  expect(set.round.clue).toBe("bird");
  const race = table({ format: "race", rules: "spelling", words: "ox - cattle", clues: false });
  expect(JSON.stringify([race.send("host", "deal"), race.send("host", "tell")])).not.toContain(
    "cattle",
  );
});
