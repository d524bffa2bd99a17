import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { table } from "./table.js";

const PLAYABLE = { el: "α", ru: "а", uk: "а" };
const spelling = (options) => table({ rules: "spelling", ...options });

/** The round after these tries at one word. */
function tried(word, tries, options) {
  const game = spelling({ words: PLAYABLE[options?.language] ?? "a", maxGuesses: 12, ...options });
  game.send("setter", "set-word", { word });
  return tries.reduce((_, typed) => game.send("ann", "solve", { word: typed }), game.play("ann"));
}

describe("a try", () => {
  test.each([
    ["because", ["becouse"], "bec*use"],
    ["friend", ["freind"], "fr**nd"],
    ["until", ["untill"], "unti*"],
    ["truly", ["truely"], "tru*y"],
    ["don't", ["dont"], "don*t"],
    ["garçon", ["garcon"], "gar*on", "fr"],
    ["ship", ["pihs"], "****"],
    ["a", ["b"], "*"],
    ["ice cream", ["icecream"], "ice*cream"],
    ["ice cream", ["x"], "*********"],
    ["well-known", ["well known"], "well*known"],
    ["Paris", ["parris"], "Par*s"],
    ["sœur", ["sour"], "s*ur", "fr"],
    ["Ça va ?", ["sa va"], "*a va ?", "fr"],
    ["necessary", ["nesesary", "x", "neccessry"], "nec**sary"],
    ["friend", ["frx", "xend", "frind"], "fr*end"],
  ])("at %s of %j leaves %s", (word, tries, starWord, language) => {
    expect(tried(word, tries, { language }).round).toMatchObject({
      starWord,
      status: "playing",
      incorrectCount: tries.length,
    });
  });

  test.each([
    ["Paris", "pARIS"],
    ["don't", "don’t"],
    ["don’t", " Don't "],
    ["ice cream", "ice   cream"],
    ["Hello, world!", "hello world"],
    ["hello", "hello."],
    ["café", "cafe"],
    ["café", "café"],
    ["cafe", "café"],
    ["Ecole", "École", "fr"],
    ["еж", "ёж", "ru"],
    ["școală", "şcoală", "ro"],
    ["H₂O", "H2O"],
    ["co-operate", "co—operate"],
    ["ex æquo", "ex aequo", "fr"],
    ["ΗΛΙΟΣ", "ήλιοσ", "el"],
    ["4th", "4th"],
    ["sœur", "soeur", "fr"],
    ["soeur", "sœur", "fr"],
    ["Œuf", "oeuf", "fr"],
    ["élève", "e\u0301le\u0300ve", "fr"],
    ["Comment ça va ?", "comment ça va", "fr"],
    ["¿Qué tal?", "qué tal", "es"],

    ["λόγος", "ΛΌΓΟΣ", "el"],
    ["ΑΘΗΝΑ", "Αθήνα", "el"],
    ["мʼяч", "м'яч", "uk"],
    ["ışık", "IŞIK", "tr"],
  ])("at %s of %j is right", (word, typed, language) => {
    expect(tried(word, [typed], { language }).round).toMatchObject({
      status: "won",
      starWord: word,
    });
  });

  test.each([
    ["its", "it's"],
    ["alot", "a lot"],
    ["email", "e-mail"],
    ["21st", "st"],
    ["a", "à", "fr"],
    ["esta", "está", "es"],
    ["moelle", "mœlle", "fr"],
    ["æble", "aeble", "da"],
    ["σπίτι", "ςπίτι", "el"],
    ["ήλιος", "ήλιοσ", "el"],
    ["θάλασσα", "θάλαςςα", "el"],
    ["cat", "c4at"],
    ["4th", "5th"],
    ["élève", "élêve", "fr"],
    ["Straße", "strasse", "de"],
    ["Bär", "bar", "de"],
    ["ёж", "еж", "ru"],
    ["λόγος", "λογος", "el"],
  ])("at %s of %j is a miss", (word, typed, language) => {
    expect(tried(word, [typed], { language }).round.incorrectCount).toBe(1);
  });

  test.each([
    ["moelle", "mœlle", "fr"],
    ["ήλιος", "ήλιοσ", "el"],
    ["Monday", "monday"],
  ])("at %s can be right after %s", (word, typed, language) => {
    expect(tried(word, [typed, word], { language, capitals: "count" }).round.status).toBe("won");
  });

  test("needs no accent, and no right one, where accents are ignored", () => {
    for (const typed of ["eleve", "êlêve"])
      expect(tried("élève", [typed], { language: "fr", accents: "ignore" }).round.status).toBe(
        "won",
      );
  });

  test("changes nothing the second time, but a new hyphen makes a new try", () => {
    const { round, slip } = tried("email", ["e mail", "e-mail", "E-Mail!"]);
    expect([round.incorrectCount, slip.key]).toEqual([2, "triedAlready"]);
  });

  test("never uncovers the whole word, nor covers what it has uncovered", () => {
    const word = fc.stringMatching(/^[ab]([ab' -]?[ab]){0,4}$/);
    fc.assert(
      fc.property(word, fc.array(word, { minLength: 1, maxLength: 6 }), (hidden, tries) => {
        const game = spelling({ words: "x", maxGuesses: 12 });
        game.send("setter", "set-word", { word: hidden });
        let last = game.play("ann").round.starWord;
        expect(last).toBe("");
        for (const typed of tries.filter((each) => each !== hidden)) {
          const { starWord } = game.send("ann", "solve", { word: typed }).round;
          expect(starWord).toContain("*");
          expect(hidden).toMatch(new RegExp(`^${starWord.replaceAll("*", ".")}$`));
          expect(starWord).toMatch(new RegExp(`^${last.replaceAll("*", ".")}`));
          last = starWord;
        }
      }),
      { seed: 23, numRuns: 200 },
    );
  });

  test("is the only move, and the third wrong one loses", () => {
    const game = spelling();
    expect(game.play("ann")).toMatchObject({ prompt: "hear", maxGuesses: 3, hints: false });
    expect(game.refusal("ann", "guess", { letter: "t" })).toBe("bad_request");
    expect(game.refusal("ann", "hint")).toBe("bad_request");
    const [last] = ["a", "b", "c"].map((word) => game.send("ann", "solve", { word })).reverse();
    expect(last.round).toMatchObject({ status: "lost", word: "tiger" });
  });
});

describe("the prompt", () => {
  test.each([
    [{ format: "race", prompt: "look" }, /cannot be "look"/],
    [{ format: "teams", prompt: "look" }, /cannot be "look"/],
    [{ rules: "forgiving", prompt: "hear" }, /needs the rules/],
    [
      { prompt: "clue", words: "chat - cat\nchien\norange - Orange.", language: "fr" },
      /: chien, orange$/,
    ],
  ])("%j is refused", (options, message) => {
    expect(() => spelling(options)).toThrow(message);
  });

  test("clue needs one for a word that is set, too", () => {
    const game = spelling({ prompt: "clue", words: "ox - cattle" });
    expect(game.refusal("ann", "set-word", { word: "emu" })).toBe("bad_list");
  });
});

describe("tell", () => {
  const words = "otter - The otter swims.";
  const begun = (format, options) => {
    const game = spelling({ format, words, ...options });
    if (format !== "teams") for (const name of ["ann", "bo"]) game.play(name);
    if (format === "race" || format === "teams") game.send("host", "deal");
    return game;
  };

  test.each([
    ["turns", ["ann"]],
    ["homework", ["ann", "bo"]],
    ["race", ["host"]],
    ["teams", ["host"]],
  ])("in %s answers only %j, and no view has the word", (format, allowed) => {
    const game = begun(format);
    const everyone = ["host", "ann", "bo", "stranger"];
    const views = () => everyone.map((browser) => ({ ...game.view(browser), turns: undefined }));
    const before = views();
    expect(everyone.filter((browser) => game.refusal(browser, "tell") === "accepted")).toEqual(
      allowed,
    );
    for (const _ of ["first", "again"])
      expect(game.send(allowed[0], "tell", { id: "a" }).told).toEqual({
        word: "otter",
        clue: "The otter swims.",
      });
    expect(views()).toEqual(before);
    expect(JSON.stringify(everyone.map(game.view))).not.toMatch(/otter|told|\*/);
  });

  test.each([{ prompt: "clue" }, { rules: "forgiving" }, { rules: "classic" }])(
    "is refused with %j",
    (options) => {
      expect(begun("homework", options).refusal("ann", "tell")).toBe("bad_request");
      expect(begun("race", options).refusal("host", "tell")).toBe("bad_request");
    },
  );

  test("is refused between words", () => {
    const game = begun("race");
    game.send("host", "close");
    expect(game.refusal("host", "tell")).toBe("not_now");
  });
});

describe("only a word that was spelt counts", () => {
  test("in a race and its report, and the host's view has nobody's try", () => {
    const game = spelling({ format: "race", words: "because\nox" });
    const tries = {
      ann: ["because"],
      bo: ["Becouse!", "because"],
      cy: ["becouse", "becos", "b"],
      di: ["becuase", "because"],
    };
    for (const name of Object.keys(tries)) game.play(name);
    game.send("host", "deal");
    for (const [name, words] of Object.entries(tries)) {
      for (const word of words) game.send(name, "solve", { word, looked: name === "di" });
      expect(game.view("host").race.progress).toBe(25 * (Object.keys(tries).indexOf(name) + 1));
    }
    const view = game.view("host");
    expect(view.race).toMatchObject({ tally: { won: 1, of: 4 }, leaders: [{ name: "ann" }] });
    expect(JSON.stringify(view)).not.toMatch(/beco|becu/i);
    expect([game.view("bo").round.status, game.view("bo").you.won]).toEqual(["won", 0]);
    const { misspellings, missedWords, pupils } = game.report();
    expect(misspellings).toEqual([
      { word: "because", typed: "becouse", pupils: 2 },
      { word: "because", typed: "becuase", pupils: 1 },
    ]);
    expect(missedWords).toMatchObject([{ word: "because", played: 4, missed: 3 }]);
    expect(pupils.map(({ won, looked }) => [won, looked])).toEqual([
      [1, undefined],
      [0, undefined],
      [0, undefined],
      [0, 1],
    ]);
  });

  test("in homework, whose missed words come again and change no score", () => {
    const game = spelling({ format: "homework", words: "ox\nemu" });
    for (const words of [["ox"], ["emoo", "emu"]]) {
      game.play("ann");
      for (const word of words) game.send("ann", "solve", { word });
    }
    expect(game.send("ann", "again", { missed: true }).homework).toMatchObject({
      score: 1,
      pass: { place: 1, of: 1 },
    });
    game.send("ann", "solve", { word: "emew" });
    expect(game.send("ann", "solve", { word: "emu" }).homework.score).toBe(1);
    expect(game.report().misspellings).toEqual([{ word: "emu", typed: "emoo", pupils: 1 }]);
  });

  test("after a merge", () => {
    const game = spelling({ format: "homework", words: "ox" });
    for (const name of ["ann", "anne"]) game.play(name);
    for (const word of ["ocks", "ox"]) game.send("anne", "solve", { word });
    expect(game.send("host", "merge", { player: 2, into: 1 }).players).toMatchObject([
      { score: 0 },
    ]);
  });

  test("for 3 in teams, where a later try scores 1 and every team has one", () => {
    const game = spelling({ format: "teams", teams: [..."ABCD"] });
    for (const words of [["tiger"], ["lemmon", "lemen", "limon", "lemon"], ["koala"]]) {
      expect(game.send("host", "deal").maxGuesses).toBe(4);
      for (const word of words) game.send("host", "solve", { word });
    }
    expect(game.view("host").teams.list.map(({ score }) => score)).toEqual([4, 0, 3, 0]);
  });
});

describe("capitals", () => {
  test.each([
    ["Monday", "monday", "*onday"],
    ["friend", "Friend", "friend"],
    ["New York", "NEW YORK", "New York"],
    ["laufen", "Laufen", "*aufen", "de"],
    ["Hund", "hund", "*und", "de"],
  ])("where they count, %s written as %s leaves %s", (word, typed, starWord, language) => {
    expect(tried(word, [typed], { language, capitals: "count" }).round.starWord).toBe(starWord);
  });

  test.each([
    ["friend Monday", "count"],
    ["Monday friend", "ignore"],
    ["friend Monday Tuesday", "ignore"],
    ["friend until", "ignore"],
    ["Hund Katze laufen", "count", "de"],
    ["Hund Katze", "ignore", "de"],
  ])("in %s, unless the host says: %s", (list, capitals, language) => {
    const words = list.replaceAll(" ", "\n");
    expect(spelling({ words, language }).view("host").capitals).toBe(capitals);
  });

  test("and digits have their keys for the whole of a game that needs them", () => {
    const keysOf = (options) =>
      spelling({ format: "homework", ...options }).play("ann").round.extraKeys;
    const entries = "friend\nMonday\nthe 21st";
    expect(keysOf({ words: entries })).toEqual(["shift", "digits"]);
    expect(keysOf({ words: entries, capitals: "ignore" })).toEqual(["digits"]);
    expect(keysOf({ words: "friend" })).toBeUndefined();
  });
});

test.each([
  ["happy", "The opposite of unhappy", "The opposite of un…"],
  ["ball", "Footballs are round", "Foot…s are round"],
  ["rain", "Her brainy idea", "Her brainy idea"],
  ["ear", "A bear has two", "A bear has two"],
])("to spell %s, the clue %j shows as %j", (word, clue, shown) => {
  const clueUnder = (options) =>
    table({ words: `${word} - ${clue}`, ...options }).play("ann").round.clue;
  expect([clueUnder({ rules: "spelling" }), clueUnder({})]).toEqual([shown, clue]);
});

test("as a race's word closes, whoever was waited for and made no try has not spelt it", () => {
  const game = spelling({ format: "race" });
  for (const name of ["ann", "bo", "cy", "di"]) game.play(name);
  game.send("host", "deal");
  for (const name of ["ann", "bo"]) game.send(name, "solve", { word: "tiger" });
  game.send("di", "solve", { word: "tyger" });
  const { race, players } = game.send("host", "close");
  expect([race.tally, game.report().missedWords]).toMatchObject([
    { won: 2, of: 4 },
    [{ word: "tiger", played: 4, missed: 2 }],
  ]);
  const copying = (list) => list.filter((each) => each.copying).map(({ name }) => name);
  expect(copying(players)).toEqual(["cy", "di"]);
  game.send("di", "copied");
  expect(copying(game.view("host").players)).toEqual(["cy"]);
  game.send("host", "deal");
  expect(game.send("host", "close").untouched).toMatchObject([{ word: "lemon" }]);
  game.send("host", "deal");
  game.send("ann", "skip");
  game.send("host", "close");
  expect(game.results().slice(4)).toMatchObject([{ name: "ann", word: "koala" }]);
});
