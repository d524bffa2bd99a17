import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { doHomework, school, spellHomework } from "../support/school.js";
import { browser, contentsOf, DAY, failure, travel } from "./setup.js";

const SPELLING = { format: "homework", rules: "spelling", words: "because\nfriend\nuntil" };
const nextMidday = () => travel(DAY - (Date.now() % DAY) + DAY / 2);

test("spelling is marked apart from hangman, out of the words set", async () => {
  const { teacher, path, signIn, host, marks } = await school(browser, ["Ann", "Bo", "Cy"]);
  const [ann, bo] = [await signIn("Ann"), await signIn("Bo")];
  const spelling = await host({ ...SPELLING, title: "S" });
  await spellHomework(ann, spelling, "because", "freind,friend", "until");
  await bo.do(spelling, "play");
  await bo.do(spelling, "solve", { word: "because", looked: true });
  await doHomework(ann, await host({ format: "homework", words: "ox\nemu", title: "H" }), "ox");
  const race = await host({ rules: "spelling", words: "ox\nemu", title: "R" });
  await ann.do(race, "play");
  await teacher.do(race, "deal");
  await ann.do(race, "solve", { word: "ox" });
  await expect
    .poll(async () => (await marks()).pupils.map(({ id, name, ...rest }) => rest))
    .toEqual([
      {
        marks: [
          { won: 2, played: 3, set: 3, days: 1 },
          { won: 1, played: 1, set: 2 },
          { won: 1, played: 1, set: 1 },
        ],
        total: { won: 1, played: 1, set: 2 },
        spellingTotal: { won: 3, played: 4, set: 4 },
        wordsToLearn: ["friend"],
      },
      {
        marks: [{ won: 1, played: 1, set: 3, looked: 1, days: 1 }, null, null],
        total: { won: 0, played: 0, set: 0 },
        spellingTotal: { won: 1, played: 1, set: 3 },
        wordsToLearn: [],
      },
      expect.objectContaining({ marks: [null, null, null] }),
    ]);
  expect((await marks()).games.map(({ rules }) => rules)).toEqual([
    "spelling",
    "forgiving",
    "spelling",
  ]);
  expect((await teacher.get(`${path}/marks.csv`)).split("\r\n").slice(0, 3)).toEqual([
    "\ufeffname,S,H,R,spelt,set to spell,won,set",
    "Ann,2 of 3,1 of 2 (1 not done),1 of 1,3,4,1,2",
    "Bo,1 of 3 (2 not done) (1 looked at),,,1,3,0,0",
  ]);
  const { url } = await teacher.do(spelling, "save", { filename: "a.csv" });
  expect(await teacher.get(url)).toContain("Ann,friend,corrected,1,[freind][friend],");
});

test("a word is learnt by spelling it on two later days, and never by guessing it", async () => {
  const { teacher, path, signIn, host } = await school(browser, ["Ann"]);
  const ann = await signIn("Ann");
  const learning = async () => {
    const { wordsToLearn, wordsLearnt } = await ann.get(path);
    const [{ words }] = (await teacher.get(`${path}/last-wrote`)).pupils;
    return [wordsToLearn, wordsLearnt, words[0]?.typed];
  };
  const practise = async (tries) => {
    const view = await ann.ok("POST", `${path}/practice`);
    expect(view).toMatchObject({ rules: "spelling", prompt: "hear", picture: "balloons" });
    await spellHomework(ann, view.code, tries);
  };
  nextMidday();
  await spellHomework(ann, await host(SPELLING), "becos,becouse,because");
  await expect.poll(learning).toEqual([["because"], 0, "becos"]);
  for (const _ of ["one day", "another"]) {
    nextMidday();
    const code = await host({ format: "homework", words: "Because", picture: "balloons" });
    await doHomework(ann, code, "becaus");
  }
  for (const [isLater, tries, wrote] of [
    [false, "becuase,because", "becuase"],
    [false, "because", "because"],
    [true, "because", "because"],
  ]) {
    if (isLater) nextMidday();
    else travel(1_000);
    await practise(tries);
    await expect.poll(learning).toEqual([["because"], 0, wrote]);
  }
  nextMidday();
  await practise("because");
  await expect.poll(learning).toEqual([[], 1, undefined]);
});

test("a second practice on one day goes on to the words of another language", async () => {
  const { path, signIn, host } = await school(browser, ["Ann"]);
  const ann = await signIn("Ann");
  nextMidday();
  for (const language of ["de", "fr"])
    await spellHomework(ann, await host({ ...SPELLING, words: "tour", language }), "tur,tour");
  await expect.poll(async () => (await ann.get(path)).wordsToLearn).toHaveLength(2);
  const practise = () => ann.ok("POST", `${path}/practice`);
  await spellHomework(ann, (await practise()).code, "tour");
  await expect.poll(async () => (await practise()).language).toBe("fr");
});

test("what a pupil wrote outlasts old practices, is the teacher's alone, and goes with the pupil", async () => {
  const { teacher, path, code, signIn, host, change } = await school(browser, ["Ann", "Bo"]);
  const [ann, bo, homework] = [await signIn("Ann"), await signIn("Bo"), await host(SPELLING)];
  await spellHomework(ann, homework, "zzone,because");
  await expect.poll(async () => (await ann.get(path)).wordsToLearn).toEqual(["because"]);
  const practise = async () => (await ann.ok("POST", `${path}/practice`)).code;
  await spellHomework(ann, await practise(), "zztwo,because");
  await practise();
  const last = await practise();
  expect((await teacher.get(`${path}/last-wrote`)).pupils[0].words).toEqual([
    { word: "because", language: "en", typed: "zztwo" },
  ]);
  for (const other of [ann, bo, browser()])
    expect(failure(await other.request("GET", `${path}/last-wrote`))).toBe("403 not_host");
  const seen = [
    await bo.get(`/api/sessions/${homework}/results/after/0`),
    await bo.get(path),
    await teacher.get(path),
    await teacher.view(homework),
  ];
  expect(JSON.stringify(seen)).not.toContain("zz");
  await spellHomework(ann, homework, "zzthree");
  await change("delete-pupil", { pupil: 1 });
  const stubs = [
    env.CLASSES.getByName(code),
    ...[homework, last].map((each) => env.SESSIONS.getByName(each)),
  ];
  expect(JSON.stringify(await Promise.all(stubs.map(contentsOf)))).not.toContain("zz");
});

test("a told word is in one frame of one socket", async () => {
  const [host, ann] = [browser(), browser()];
  const code = await host.create({ format: "race", rules: "spelling", words: "walrus" });
  const [screen, second, phone] = [
    await host.socket(code),
    await host.socket(code),
    await ann.socket(code),
  ];
  await phone.send({ type: "play", name: "Ann" });
  await screen.send({ type: "deal" });
  expect((await screen.send({ type: "tell" })).view.told).toEqual({ word: "walrus" });
  expect((await phone.send({ type: "tell" })).error.code).toBe("not_host");
  await phone.send({ type: "solve", word: "x" });
  await screen.send({ type: "lock", locked: true });
  await Promise.all([second, phone].map((socket) => socket.until(({ view }) => view.locked)));
  const told = ({ texts }) => texts.filter((text) => /walrus|told/.test(text)).length;
  expect([screen, second, phone].map(told)).toEqual([1, 0, 0]);
});

test("a sequel keeps the prompt, and a class's race refuses look and leaves no game", async () => {
  const { teacher, path, signIn, host, change } = await school(browser, ["Ann"]);
  const ann = await signIn("Ann");
  const code = await host({ ...SPELLING, prompt: "look" });
  await spellHomework(ann, code, "because", "frend,friend");
  expect(await teacher.do(code, "revise")).toMatchObject({
    prompt: "look",
    wordCount: 1,
    maxGuesses: 3,
  });
  await expect(host({ rules: "spelling", prompt: "look" })).rejects.toThrow("400");
  expect((await teacher.get(path)).games).toHaveLength(2);
  expect(await change("revise", { rules: "spelling" })).toMatchObject({
    format: "race",
    prompt: "hear",
  });
});

test("a file counts a spelling only where the report does, however the saves fall", async () => {
  const [host, ann] = [browser(), browser()];
  const code = await host.create({ format: "homework", rules: "spelling", words: "ox\nemu" });
  const saved = async (filename) => host.get((await host.do(code, "save", { filename })).url);
  await ann.do(code, "play", { name: "Ann" });
  for (const word of ["oks", "ox"]) await ann.do(code, "solve", { word });
  await ann.do(code, "play", { name: "Ann" });
  await ann.do(code, "solve", { word: "emu" });
  await saved("a.csv");
  await ann.do(code, "again");
  await ann.do(code, "solve", { word: "ox" });
  expect((await saved("a.csv")).match(/Ann,\w+,\w+/g)).toEqual([
    "Ann,ox,corrected",
    "Ann,emu,won",
    "Ann,ox,corrected",
  ]);
  expect((await saved("a.txt")).match(/(?<=Ann +)\d/g)).toEqual(["0", "1", "0"]);
  await host.do(code, "remove", { player: 1 });
  expect((await host.get(`/api/sessions/${code}/report`)).pupils).toMatchObject([
    { won: 1, removed: true, attempts: [{ typed: "oks" }, {}, {}] },
  ]);
});

test.each([
  ["which", "hear", true],
  ["Which", "hear", true],
  ["they’re", "hear", true],
  ["which", "look", false],
  ["okapi", "hear", false],
])("%s, by the prompt %s, has a built-in sentence: %s", async (word, prompt, hasOne) => {
  const ann = browser();
  const code = await ann.create({ format: "solo", rules: "spelling", prompt, entries: [{ word }] });
  const { told, round } = await ann.do(code, "tell");
  expect(round.clue?.replace("…", word.toLowerCase().replace("’", "'"))).toBe(told.clue);
  expect(Boolean(round.clue?.includes("…"))).toBe(hasOne);
});

test("a word to learn keeps its other forms, and whether its capitals counted", async () => {
  const { path, signIn, host } = await school(browser, ["Ann"]);
  const ann = await signIn("Ann");
  const set = (entries, capitals) =>
    host({ format: "homework", rules: "spelling", maxGuesses: 1, entries, capitals });
  await spellHomework(
    ann,
    await set([{ word: "colour", also: ["color"] }, { word: "Monday" }]),
    "x",
    "x",
  );
  await spellHomework(ann, await set([{ word: "Friend" }], "ignore"), "x");
  const { code } = await ann.ok("POST", `${path}/practice`);
  const outcomes = {};
  for (const _ of [1, 2, 3]) {
    expect((await ann.do(code, "play")).round.extraKeys).toEqual(["shift"]);
    const { word } = (await ann.do(code, "tell")).told;
    outcomes[word] = (
      await ann.do(code, "solve", { word: word.toLowerCase().replace("our", "or") })
    ).round.status;
    await ann.try(code, "skip");
  }
  expect(outcomes).toEqual({ colour: "won", Monday: "playing", Friend: "won" });
});

test("being shown each word belongs to the pupil or the player, and not to the device", async () => {
  const { path, signIn } = await school(browser, ["Ann", "Bo"]);
  const shared = await signIn("Ann");
  await shared.ok("POST", `${path}/looking`, { looksAtWords: true });
  const looks = async (device) => (await device.get(path)).you.looksAtWords;
  expect([await looks(await signIn("Bo", shared)), await looks(await signIn("Ann"))]).toEqual([
    undefined,
    true,
  ]);
  const code = await shared.create({ format: "homework", rules: "spelling" });
  await shared.do(code, "play", { name: "Cy" });
  expect((await shared.do(code, "looking", { looksAtWords: true })).you.looksAtWords).toBe(true);
  expect((await shared.do(code, "play", { name: "Di" })).you.looksAtWords).toBeUndefined();
});
