import { describe, expect, test } from "vitest";
import { summary, table } from "./table.js";

test("words come in order from startAt, and the first follows the last", () => {
  const game = table({ startAt: 4 });
  const words = [1, 2, 3, 4].map(() => game.play("Ann") && game.send("Ann", "skip"));
  expect(words.map(({ round }) => round.word)).toEqual(["lemon", "koala", "tiger", "lemon"]);
  expect(words.map(({ listUsedUp }) => listUsedUp)).toEqual([false, false, true, false]);
});

test("a shuffled list has no repeat until it is used up, and then a new order", () => {
  const list = [..."abcdefghijklmnopqrst"];
  const game = table({ words: list.join("\n"), shuffle: true });
  const pass = () => list.map(() => game.play("Ann") && game.send("Ann", "skip").round.word);
  const [first, second] = [pass(), pass()];
  expect([first.toSorted(), second.toSorted()]).toEqual([list, list]);
  expect(first).not.toEqual(list);
  expect(second).not.toEqual(first);
});

test("only the round's own browser can guess", () => {
  const game = table();
  game.play("Ann");
  game.play("other", "Ann");
  expect(game.refusal("other", "guess", { letter: "t" })).toBe("not_yours");
  expect(game.refusal("host", "guess", { letter: "t" })).toBe("not_yours");
});

test("the queue goes in order, and the last guess is answered with its own round", () => {
  const game = table();
  game.play("Ann");
  expect(["Bo", "Cy", "Bo", "Ann"].map((name) => game.play(name).turns.place)).toEqual([
    1, 2, 1, 0,
  ]);
  expect(game.guess("Ann", "tiger").round).toMatchObject({
    name: "Ann",
    status: "won",
    word: "tiger",
  });
  expect(game.view("Cy")).toMatchObject({
    round: { number: 2, name: "Bo", status: "playing" },
    turns: { place: 1, previous: { word: "tiger" } },
  });
  expect(game.send("Cy", "leave").turns.waiting).toBe(0);
});

test("one device can queue its next player while it plays", () => {
  const game = table();
  game.play("phone", "Ann");
  game.play("phone", "Bo");
  game.guess("phone", "tigerlemon");
  expect(summary(game.results())).toEqual(["Ann tiger won 0", "Bo lemon won 0"]);
});

test("whoever waits can skip after 60 idle seconds, and a watcher never can", () => {
  const game = table();
  game.play("Ann");
  game.play("Bo");
  game.guess("Ann", "z");
  game.world.now += 59_998;
  expect(game.refusal("Bo", "skip")).toBe("not_yours");
  game.send("Bo", "skip");
  game.world.now += 600_000;
  expect(game.refusal("watcher", "skip")).toBe("not_yours");
  game.send("host", "skip");
  expect(summary(game.results("watcher"))).toEqual([
    "Ann tiger unfinished 1",
    "Bo lemon unfinished 0",
  ]);
});

test("a command for an earlier round is refused", () => {
  const game = table();
  game.play("Ann");
  game.play("Bo");
  game.send("host", "skip", { round: 1 });
  expect(game.refusal("host", "skip", { round: 1 })).toBe("moved_on");
  expect(game.refusal("Bo", "guess", { letter: "l", round: 1 })).toBe("moved_on");
});

test("a resent command counts once, even in a later round, and ids are each browser's own", () => {
  const game = table();
  game.send("phone", "play", { name: "Ann", id: "p" });
  game.send("phone", "guess", { letter: "z", id: "g" });
  expect(game.send("phone", "guess", { letter: "z", id: "g" }).round.incorrectCount).toBe(1);
  game.guess("phone", "tiger");
  expect(game.send("phone", "play", { name: "Ann", id: "p" }).round.number).toBe(1);
  game.play("phone", "Bo");
  expect(game.send("phone", "guess", { letter: "z", id: "g" }).round.letters).toEqual([]);
  expect(game.send("Cy", "play", { name: "Cy", id: "p" }).turns.place).toBe(1);
});

test("a command that fails halfway leaves the game as it was", () => {
  const game = table();
  game.play("Ann");
  game.play("Bo");
  const before = game.view("Ann");
  game.world.list = () => {
    throw new Error("The list cannot be read");
  };
  expect(() => game.send("Ann", "skip")).toThrow("cannot be read");
  expect([game.view("Ann"), game.results()]).toEqual([before, []]);
});

test("of two players with one name, each is shown only their own last round", () => {
  const game = table();
  for (const browser of ["a", "b", "c"]) game.play(browser, "Mia");
  game.guess("a", "tiger");
  expect(["a", "b", "c"].map((each) => game.view(each).turns.previousIsMine === true)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a round that is stopped says by whom", () => {
  const game = table();
  const stops = ["Ann", "host", "Bo"].map((stopper) => {
    game.play("Ann");
    if (stopper === "Bo") game.play("Bo");
    game.world.now += 60_000;
    return game.send(stopper, "skip").round.stop;
  });
  expect(stops).toEqual(["gaveUp", "skippedByHost", "skippedAsIdle"]);
});

describe("a word set by a player", () => {
  const secret = { word: "Ice cream", clue: "cold" };

  test("goes to another browser, unseen, and uses up no word of the list", () => {
    const game = table();
    expect(JSON.stringify(game.send("Dad", "set-word", secret))).not.toMatch(/cream|cold/);
    expect(game.play("Dad").round.starWord).toBe("*****");
    game.play("Kid");
    game.send("Dad", "skip");
    expect(game.view("Kid").round).toMatchObject({ starWord: "*** *****", clue: "cold" });
    game.guess("Kid", "iceram");
    game.play("Kid");
    expect(game.send("Kid", "skip").round.word).toBe("lemon");
  });

  test("goes to the same device once that is handed over", () => {
    const game = table();
    game.send("phone", "set-word", secret);
    expect(game.refusal("other", "hand-over")).toBe("not_now");
    game.send("phone", "hand-over");
    expect(game.play("phone", "Kid").round.starWord).toBe("*** *****");
  });

  test("is not replaced by the host's, though the host may drop it", () => {
    const game = table();
    game.send("Kid", "set-word", secret);
    expect(game.refusal("host", "set-word", { word: "mine" })).toBe("not_now");
    expect(game.view("Kid").turns.setWord.mine).toBe(true);
    expect(game.send("host", "take-back").turns.setWord).toBeNull();
  });

  test("once handed over goes to whoever holds the device, not to anyone who was queued", () => {
    const game = table();
    for (const name of ["Ann", "Bo"]) game.play(name);
    game.play("phone", "Dad");
    game.send("phone", "set-word", secret);
    expect(game.send("phone", "hand-over").turns.place).toBe(0);
    game.guess("Ann", "tiger");
    game.play("phone", "Kid");
    expect(game.guess("Bo", "lemon").round.status).toBe("won");
    expect(game.view("phone").round).toMatchObject({ name: "Kid", starWord: "*** *****" });
  });

  test("lets its setter skip an idle player, both before and while it is played", () => {
    const game = table();
    game.play("Ann");
    game.send("Dad", "set-word", secret);
    for (const next of ["Kid", "Ann"]) {
      expect(game.refusal("Dad", "skip")).toBe("not_yours");
      game.world.now += 60_000;
      expect(game.refusal("Dad", "skip")).toBe("accepted");
      game.play(next);
    }
  });

  test.each([
    ["a word is set back", ["Kid", "set-word", { word: "ox" }], "**"],
    ["they ask for a list word", ["Dad", "play", { name: "Dad" }], "*****"],
    ["someone else wants a turn", ["Kid", "play", { name: "Kid" }], "*****"],
  ])("keeps its setter in the queue until %s", (_, command, starWord) => {
    const game = table();
    game.send("Dad", "set-word", secret);
    game.play("Kid");
    game.play("Dad");
    game.guess("Kid", "iceram");
    expect(game.view("Kid")).toMatchObject({
      round: { status: "won" },
      turns: { awaitsWord: "Dad" },
    });
    expect(game.send(...command)).toMatchObject({
      round: { name: "Dad", starWord },
      turns: { awaitsWord: null },
    });
  });

  test("is checked by the list reader, and is its setter's to take back", () => {
    const game = table();
    expect(game.refusal("Dad", "set-word", { word: "1234" })).toBe("bad_list");
    game.send("Dad", "set-word", secret);
    expect(game.refusal("Kid", "set-word", { word: "mine" })).toBe("not_now");
    expect(game.refusal("Kid", "take-back")).toBe("not_now");
    game.send("Dad", "take-back");
    expect(game.play("Kid").round.starWord).toBe("*****");
  });
});
