import { describe, expect, test } from "vitest";
import { summary, table } from "./table.js";

const names = (players) => players.map(({ name }) => name);

test.each([
  "Mia\u200b",
  "M\u00adia",
  "\ufeffMi\u200da",
  "Mia\u3164",
  "Mia\u2800",
  "Mia\ufe0f",
  "\u200eMia",
])("%j is a second Mia", (name) => {
  const game = table({ format: "race" });
  game.play("Mia");
  expect(game.play("other", name).you.name).toBe("Mia (2)");
});

test.each(["👩‍👩‍👧", "❤️ Bo", "👩🏽‍🚀", "علی\u200cرضا"])(
  "the name %s keeps the joiners that draw it",
  (name) => {
    expect(table().play("a", name).you.name).toBe(name);
  },
);

describe.each(["race", "homework"])("a second Mia on one device, in %s", (format) => {
  test("is asked, and then has a record of her own", () => {
    const game = table({ format });
    const play = (name, ifKnown) => game.send("pc", "play", { name, ifKnown }).you;
    expect(play("Mia", "ask").id).toBe(1);
    expect(() => play("mia", "ask")).toThrow("Mia has played on this device");
    expect(play("Mia", "new")).toMatchObject({ id: 2, name: "Mia (2)" });
    expect(() => play("Mia", "ask")).toThrow("Mia or Mia (2) has played");
    expect([play("Mia", "return").id, play("Mia (2)", "return").id]).toEqual([1, 2]);
  });
});

describe.each(["turns", "race", "homework"])("removal in %s", (format) => {
  function played() {
    const game = table({ format });
    game.play("pc", "Rude");
    if (format === "race") game.send("host", "deal");
    game.guess("pc", "tiger");
    return game;
  }

  test("may leave the device free to join again", () => {
    const game = played();
    const { removed } = game.send("host", "remove", { player: 1, block: false });
    expect(removed).toEqual([{ id: 1, name: "Rude", blocked: false }]);
    expect(game.view("pc")).toMatchObject({ you: null, nameRemoved: true, namesHere: [] });
    expect(game.results("pc")).toHaveLength(format === "turns" ? 1 : 0);
    expect(game.play("pc", "Ann")).toMatchObject({
      you: { id: 2, won: 0 },
      nameRemoved: undefined,
    });
  });

  test("by mistake is undone by letting the device back", () => {
    const game = played();
    expect(game.send("host", "remove", { player: 1 }).removed[0].blocked).toBe(true);
    expect(game.refusal("pc", "play", { name: "Rude" })).toBe("removed");
    game.send("host", "unblock", { player: 1 });
    expect(game.play("pc", "Rude").you).toMatchObject({ id: 1, name: "Rude", won: 1 });
    expect(game.view("host").removed).toEqual([]);
  });

  test("leaves a name that can still be changed", () => {
    const game = played();
    game.send("host", "remove", { player: 1 });
    expect(names(game.send("host", "rename", { player: 1, name: "X" }).removed)).toEqual(["X"]);
    expect(summary(game.results())).toEqual(["X tiger won 0"]);
  });
});

describe("merging a duplicate", () => {
  test("in homework gives the real pupil its results, its device, its code and the further board", () => {
    const game = table({ format: "homework" });
    game.play("home", "Mia");
    game.guess("home", "abcdfh");
    const { personalCode } = game.play("school", "Mia").homework;
    for (const letters of ["tiger", "lemon", "k"]) {
      game.guess("school", letters);
      game.play("school", "Mia");
    }
    expect(game.refusal("school", "merge", { player: 2, into: 1 })).toBe("not_host");
    expect(game.refusal("host", "merge", { player: 2, into: 2 })).toBe("bad_request");
    const { players, removed } = game.send("host", "merge", { player: 2, into: 1 });
    expect([players, removed]).toMatchObject([[{ name: "Mia", done: 2, score: 1 }], []]);
    expect(game.refusal("host", "merge", { player: 1, into: 2 })).toBe("not_found");

    game.guess("school", "o");
    expect(game.view("home").round).toMatchObject({ name: "Mia", starWord: "ko***" });
    expect(game.send("phone", "resume", { personalCode }).you.id).toBe(1);
    expect(summary(game.results("home"))).toEqual([
      "Mia tiger lost 6",
      "Mia tiger won 0",
      "Mia lemon won 0",
    ]);
    expect(game.report()).toMatchObject({
      pupils: [{ name: "Mia" }],
      missedWords: [{ word: "tiger", played: 1, missed: 1 }],
    });
  });

  test("in a race adds up the wins, and the word stops waiting for the dead phone", () => {
    const game = table({ format: "race" });
    game.play("dead", "Mia");
    game.send("host", "deal");
    game.guess("dead", "ztiger");
    game.send("host", "deal");
    game.guess("dead", "l");
    game.play("spare", "Mia");
    game.guess("spare", "lemon");
    const { race } = game.send("host", "merge", { player: 1, into: 2 });
    expect(race).toMatchObject({ open: false, leaders: [{ name: "Mia", won: 2, misses: 1 }] });
    expect(summary(game.results())).toEqual(["Mia tiger won 1", "Mia lemon won 0"]);
  });

  test("in turns keeps the round in play, and leaves nobody queued behind themselves", () => {
    const game = table();
    game.play("a", "Mai");
    game.guess("a", "ti");
    game.play("b", "Mia");
    expect(game.send("host", "merge", { player: 1, into: 2 }).turns.waiting).toBe(0);
    game.guess("b", "ger");
    expect(summary(game.results())).toEqual(["Mia tiger won 0"]);
  });
});

describe("a game cannot be filled for good", () => {
  test("a browser brings 40 names, and the host's any number", () => {
    const game = table({ format: "homework" });
    for (let count = 0; count < 40; count++)
      for (const who of ["pc", "host"]) game.play(who, `${who}${count}`);
    expect(["pc", "host"].map((who) => game.refusal(who, "play", { name: "More" }))).toEqual([
      "limit",
      "accepted",
    ]);
    expect(game.play("pc", "pc7").you.name).toBe("pc7");
  });

  test("removal frees places, even after 2,000 browsers have been blocked", () => {
    const game = table({ format: "race" });
    for (let count = 1; count <= 500; count++) game.play(`b${count}`);
    expect(game.refusal("Ann", "play", { name: "Ann" })).toBe("limit");
    for (let player = 1; player <= 1_600; player++) {
      game.send("host", "remove", { player });
      game.play(`b${player + 500}`);
    }
    game.send("host", "remove", { player: 1_601 });
    expect(game.play("Ann").race.players).toBe(500);
    expect(game.view("b2100").you.name).toBe("b2100");
  });

  test("browsers that hold no player give up their seats", () => {
    const game = table();
    game.play("Ann");
    for (let count = 0; count < 2_100; count++) game.send(`b${count}`, "take-back");
    expect(game.play("Bo").turns.place).toBe(1);
    expect([game.view("host").isHost, game.view("Ann").turns.mine]).toEqual([true, true]);
  });
});
