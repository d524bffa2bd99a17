import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { doHomework, school, spellHomework } from "../support/school.js";
import { browser, DAY, failure, inside, letTimePass, travel } from "./setup.js";

const PUPILS = [
  { name: "Ann", group: "Owls" },
  { name: "Bo", group: "owls" },
  { name: "Cy", group: "Larks" },
  "Di",
];
const day = (after) => new Date(Date.now() + after * DAY).toISOString().slice(0, 10);
const part = (group, words) => ({ group, entries: words.split(" ").map((word) => ({ word })) });
const week = (title, opens, parts = [part("Owls", "ox emu"), part("Larks", "yak")]) => ({
  title,
  opens: day(opens),
  due: day(opens + 4),
  parts,
});

async function withGroups(more) {
  const made = await school(browser, PUPILS, more);
  const set = (weeks, options = { rules: "spelling" }, id = "term") =>
    made.teacher.request("POST", `${made.path}/set-homework`, { id, options, weeks });
  return {
    ...made,
    set,
    codes: async (...given) => (await set(...given)).body.games.map(({ code }) => code),
    move: (name, group) => made.change("move-pupil", { pupil: made.pupil(name).id, group }),
    titlesOf: async (pupil) => (await pupil.get(made.path)).games.map(({ title }) => title),
  };
}

/** Every way to read or act in a game. */
async function tryEveryRoute(client, code) {
  const reads = ["", "/results", "/results/after/0", "/results.csv", "/report", "/news/0"];
  const writes = ["play", "tell", "revise", "replay", "end"].map((type) => [type, {}]);
  const answers = [];
  for (const path of reads)
    answers.push(await client.request("GET", `/api/sessions/${code}${path}`));
  for (const [type, body] of [...writes, ["save", { filename: "x" }]])
    answers.push(await client.try(code, type, body));
  await expect(client.socket(code)).rejects.toThrow();
  await client.ok("POST", "/api/recent", { sessions: [code] });
  return [...new Set(answers.map(failure))];
}

test("a group's homework, and a week to come, are hidden from everyone else by every route", async () => {
  const made = await withGroups();
  const [owls, larks, later] = await made.codes([
    week("First", 0),
    week("Secret", 7, [part(undefined, "gnu")]),
  ]);
  const [ann, cy, di, outsider] = [
    await made.signIn("Ann"),
    await made.signIn("Cy"),
    await made.signIn("Di"),
    browser(),
  ];
  await outsider.get(made.path);
  expect((await ann.get(made.path)).games).toMatchObject([{ code: owls, words: ["emu", "ox"] }]);
  await spellHomework(ann, owls, "ox");
  for (const [client, codes] of [
    [ann, [larks, later]],
    [cy, [owls, later]],
    [di, [owls, larks]],
    [outsider, [owls, later]],
  ]) {
    for (const code of codes) expect(await tryEveryRoute(client, code)).toEqual(["403 not_yours"]);
    await client.get(`${made.path}/news/0`);
    for (const path of ["marks", "marks.csv", "progress", "last-wrote", `games/${owls}/words`])
      expect((await client.request("GET", `${made.path}/${path}`)).status).toBe(403);
    expect(client.answers.join()).not.toMatch(/owls|larks|Secret|gnu/i);
  }
  expect(cy.answers.join()).not.toContain("emu");
  expect((await made.teacher.view(owls)).class.absent).toEqual([{ id: 2, name: "Bo" }]);
});

test("a week is one column, and a pupil who moves keeps their mark and gets only what is to come", async () => {
  const made = await withGroups();
  const [past, , owls, larks, , nextLarks] = await made.codes([
    week("Past", -7),
    week("Now", 0),
    week("Next", 7),
  ]);
  const [ann, bo] = [await made.signIn("Ann"), await made.signIn("Bo")];
  await spellHomework(ann, owls, "ox");
  await bo.do(owls, "play");
  const bosSocket = await bo.socket(owls);
  for (const name of ["Ann", "Bo"]) await made.move(name, "larks");
  await bosSocket.until(({ closeCode }) => closeCode);

  expect((await ann.get(made.path)).games.map(({ code }) => code)).toEqual([past, owls]);
  expect((await bo.get(made.path)).games.map(({ code }) => code)).toEqual([past, larks]);
  expect([(await ann.try(larks, "play")).status, (await bo.try(owls, "play")).status]).toEqual([
    403, 403,
  ]);
  await spellHomework(ann, owls, "emu");
  await spellHomework(bo, larks, "yak");
  expect((await made.teacher.view(owls)).players.map(({ name }) => name)).toEqual(["Ann"]);
  expect(await made.table()).toEqual({
    Ann: [null, "2/2", null],
    Bo: [null, "1/1", null],
    Cy: [null, null, null],
    Di: [null, null, null],
  });
  expect((await made.marks()).pupils.map(({ notSet }) => notSet)).toEqual([
    undefined,
    undefined,
    undefined,
    [0, 1, 2],
  ]);
  const { homework } = await made.teacher.get(`${made.path}/progress`);
  expect(homework.map(({ done, pupils }) => `${done}/${pupils}`)).toEqual(["0/3", "2/3", "0/3"]);
  travel(7 * DAY);
  expect((await ann.do(nextLarks, "play")).title).toBe("Next");
});

test("a part with no group is for the rest, and a game of its missed words is too", async () => {
  const made = await withGroups();
  const [, rest] = await made.codes([week("Now", 0, [part("Owls", "ox"), part(null, "yak")])], {});
  const [ann, di] = [await made.signIn("Ann"), await made.signIn("Di")];
  expect((await di.get(made.path)).games).toMatchObject([{ code: rest }]);
  expect((await di.get(made.path)).games[0].words).toBeUndefined();
  await doHomework(di, rest, "");
  const missed = await made.teacher.do(rest, "revise");
  expect([
    (await di.try(missed.code, "play")).status,
    (await ann.try(missed.code, "play")).status,
  ]).toEqual([200, 403]);
});

test("homework opens at the class's midnight, and lasts for 90 days after its dates", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2027-03-01T10:59:00Z") });
  const made = await withGroups({ timeZone: "Pacific/Auckland" });
  const options = { format: "homework", words: "ox", title: "Soon", group: "Owls" };
  const soon = await made.host({ ...options, opens: "2027-03-02" });
  const far = await made.host({ ...options, title: "Far", opens: "2027-07-01", due: "2027-07-05" });
  const ann = await made.signIn("Ann");
  expect([await made.titlesOf(ann), (await ann.try(soon, "play")).status]).toEqual([[], 403]);
  travel(60_000);
  expect([await made.titlesOf(ann), (await ann.try(soon, "play")).status]).toEqual([["Soon"], 200]);
  await letTimePass(env.SESSIONS.getByName(far), 107 * DAY, 2);
  expect((await ann.view(far)).title).toBe("Far");
  await letTimePass(env.SESSIONS.getByName(far), 4 * DAY, 1);
  expect((await ann.request("GET", `/api/sessions/${far}`)).status).toBe(404);
});

test("a changed title and dates reach the whole column, its boards and its marks", async () => {
  const made = await withGroups();
  const [owls, larks] = await made.codes([week("Late", -7)]);
  const cy = await made.signIn("Cy");
  await spellHomework(cy, larks, "yak");
  expect((await made.table()).Cy).toEqual(["1/1 late"]);
  const socket = await cy.socket(larks);
  await made.change("change-game", { game: owls, title: "In time", due: day(1) });
  expect((await socket.until(({ view }) => view.title === "In time")).class.due).toBe(day(1));
  expect((await made.table()).Cy).toEqual(["1/1"]);

  const early = await made.teacher.request("POST", `${made.path}/change-game`, {
    game: owls,
    opens: day(2),
  });
  expect(failure(early)).toBe("400 bad_request");
  await made.change("change-game", { game: owls, opens: day(2), due: null });
  await socket.until(({ closeCode }) => closeCode);
  expect(await made.titlesOf(cy)).toEqual([]);
});

test("a term that fails halfway says so, and sent again, even twice at once, is finished once", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const made = await withGroups();
  const weeks = [0, 7, 14].map((opens) => week(`Day ${opens}`, opens));
  await inside(env.CLASSES.getByName(made.code), ({ live: { store } }) => {
    const putGame = store.putGame.bind(store);
    const spy = vi.spyOn(store, "putGame").mockImplementation((game) => {
      if (game.id < 4) return putGame(game);
      spy.mockRestore();
      throw new Error("The disk is full");
    });
  });
  expect((await made.set(weeks)).body.error).toMatchObject({
    key: "partlySet",
    values: { set: 1, weeks: 3 },
  });
  const answers = await Promise.all([made.set(weeks), made.set(weeks)]);
  expect(answers.map(({ body }) => body.made).sort()).toEqual([0, 3]);
  await made.change("change-game", { game: answers[0].body.games[0].code, title: "Renamed" });
  await made.move("Cy", null);
  expect((await made.set(weeks)).body.made).toBe(0);
  expect((await made.marks()).games.map(({ title, parts }) => `${title}: ${parts.length}`)).toEqual(
    ["Renamed: 2", "Day 7: 2", "Day 14: 2"],
  );
});

test.each([
  [[week("A", 0), week("B", 7, [part("Wrens", "ox")])], {}, /group Wrens/],
  [[week("A", 0), week("B", 7, [part("Owls", "12")])], {}, /no letter/],
  [[week("A", 0, [part("Owls", "ox"), part("OWLS", "ox")])], {}, /one part for each/],
  [[week("A", 0), { ...week("B", 7), due: day(1) }], {}, /before it opens/],
  [[week("A", 0)], { rules: "spelling", prompt: "clue" }, /needs a clue/],
  [[week("A", 0)], { format: "race" }, /those of homework/],
  [[week("A", 0)], { colour: "red" }, /no option/],
  [[], {}, /1 to 60/],
  [Array(61).fill(week("A", 0)), {}, /1 to 60/],
])("a term with a fault in it sets nothing: %#", async (weeks, options, message) => {
  const made = await withGroups();
  expect((await made.set(weeks, options)).body.error.message).toMatch(message);
  expect((await made.teacher.get(made.path)).games).toEqual([]);
});

test("a race is for the whole class, and its words do not say which is open", async () => {
  const made = await withGroups();
  for (const more of [{ group: "Owls" }, { opens: day(1) }, { showWords: true }])
    await expect(made.host(more)).rejects.toThrow(/Only the \\"homework/);
  const race = await made.host({ pack: "animals" });
  await made.teacher.do(race, "deal");
  expect((await made.teacher.get(`${made.path}/games/${race}/words`)).entries).toEqual([]);
});

test("an expired game's words can be had whole, until it is deleted", async () => {
  const made = await withGroups();
  const entries = [{ word: "beau", clue: "fine", also: ["belle"] }, { word: "emu" }];
  const code = await made.host({ format: "homework", entries, language: "fr", shuffle: false });
  const path = `${made.path}/games/${code}`;
  const before = await made.teacher.get(`${path}/words`);
  expect(before).toEqual({
    entries: [{ ...entries[0], sentence: "fine" }, entries[1]],
    language: "fr",
  });
  await letTimePass(env.SESSIONS.getByName(code), 91 * DAY, 1);
  expect((await made.teacher.get(made.path)).games).toMatchObject([{ state: "expired" }]);
  expect(await made.teacher.get(`${path}/words`)).toEqual(before);
  await made.teacher.ok("DELETE", path);
  expect(failure(await made.teacher.request("GET", `${path}/words`))).toBe("404 not_found");
});

test("a game that expired before its words were kept gives those that were tried", async () => {
  const made = await withGroups();
  const code = await made.host({ format: "homework", words: "ox - cattle\nemu", shuffle: false });
  await doHomework(await made.signIn("Ann"), code, "ox");
  await letTimePass(env.SESSIONS.getByName(code), 91 * DAY, 1);
  await inside(env.CLASSES.getByName(made.code), (_, { storage }) => {
    storage.sql.exec("DELETE FROM last_words");
  });
  const { entries } = await made.teacher.get(`${made.path}/games/${code}/words`);
  expect(entries).toEqual([{ word: "ox", clue: "cattle", sentence: "cattle" }]);
});

test("a homework's table is in the register's order", async () => {
  const made = await withGroups();
  const code = await made.host({ format: "homework", words: "ox" });
  for (const name of ["Di", "Ann", "Cy"]) await (await made.signIn(name)).do(code, "play");
  expect((await made.teacher.view(code)).players.map(({ name }) => name)).toEqual([
    "Ann",
    "Cy",
    "Di",
  ]);
});

test("a pupil who begins as they are moved keeps that game, and gets the other once it is deleted", async () => {
  const made = await withGroups();
  const [owls, larks] = await made.codes([week("Now", 0)]);
  const ann = await made.signIn("Ann");
  await ann.do(owls, "play");
  let hasBegun = false;
  await inside(env.CLASSES.getByName(made.code), ({ live: { games } }) => {
    const tell = games.tell.bind(games);
    vi.spyOn(games, "tell").mockImplementationOnce(async () => {
      while (!hasBegun) await scheduler.wait(5);
      return tell();
    });
  });
  const moving = made.move("Ann", "Larks");
  await expect.poll(async () => (await made.teacher.get(made.path)).pupils[0].group).toBe("Larks");
  await ann.do(owls, "solve", { word: "oks" });
  hasBegun = true;
  await moving;
  expect((await ann.try(larks, "play")).status).toBe(403);
  await made.teacher.ok("DELETE", `${made.path}/games/${owls}`);
  expect((await ann.try(larks, "play")).status).toBe(200);
});

test("a move takes away no overdue homework of the rest, and an emptied group keeps its own", async () => {
  const made = await withGroups();
  await made.set([week("Past", -7, [part("Owls", "ox"), part(null, "yak")]), week("Now", 0)]);
  await made.move("Cy", null);
  await made.move("Di", "LARKS");
  expect(await made.titlesOf(await made.signIn("Di"))).toEqual(["Past", "Now"]);
});

test("homework that is played again shows no more, and no sooner", async () => {
  const made = await withGroups();
  const codes = await made.codes([week("Now", 0), week("Next", 7)], {
    rules: "spelling",
    showWords: false,
  });
  for (const code of codes) await made.teacher.do(code, "replay");
  const { games } = await (await made.signIn("Ann")).get(made.path);
  expect(games.map(({ title, words }) => [title, words])).toEqual(
    Array(2).fill(["Now", undefined]),
  );
});

test("homework is for those in its group as its due date ends, whatever moves come later", async () => {
  const made = await withGroups();
  const [owls] = await made.codes([week("Now", 0)]);
  const forAll = await made.host({ format: "homework", words: "ox", due: day(4) });
  const notSet = async () => (await made.marks()).pupils.map((pupil) => pupil.notSet ?? []);
  await made.move("Di", "Owls");
  travel(6 * DAY);
  await made.change("add-pupils", { pupils: [{ name: "Ed", group: "Owls" }] });
  for (const group of [null, "Larks", "Owls", null]) {
    await made.move("Ann", group);
    expect(await notSet()).toEqual([[], [], [], [], [0, 1]]);
  }
  const absentFrom = async (code) =>
    (await made.teacher.view(code)).class.absent.map(({ name }) => name);
  expect([await absentFrom(owls), await absentFrom(forAll)]).toEqual([
    ["Ann", "Bo", "Di"],
    ["Ann", "Bo", "Cy", "Di"],
  ]);
  await made.change("change-game", { game: owls, due: day(1) });
  expect(await absentFrom(owls)).toEqual(["Bo", "Di", "Ed"]);
});

test("a week that is set again with a forgotten group adds only that group, with the dates as they now are", async () => {
  const made = await withGroups();
  const [owls, rest] = await made.codes([
    week("Now", 0, [part("Owls", "ox emu"), part(null, "gnu")]),
  ]);
  await made.change("change-game", { game: owls, due: day(9) });
  const whole = [week("Now", 1, [part("Owls", "ox emu"), part("Larks", "yak"), part(null, "gnu")])];
  expect([(await made.set(whole)).body.made, (await made.set(whole)).body.made]).toEqual([1, 0]);
  const gamesOf = async (name) => (await (await made.signIn(name)).get(made.path)).games;
  expect(await gamesOf("Ann")).toMatchObject([{ code: owls }]);
  const [larks, ...others] = await gamesOf("Cy");
  expect([larks, others]).toMatchObject([{ words: ["yak"], opens: day(0), due: day(9) }, []]);
  expect((await made.teacher.view(rest)).class.absent).toMatchObject([{ name: "Di" }]);
  await made.teacher.ok("DELETE", `${made.path}/games/${larks.code}`);
  await made.set(whole);
  expect(await gamesOf("Cy")).toMatchObject([{ due: day(9) }]);
  expect((await made.marks()).games).toHaveLength(1);
});

test("a fault in a term names its week, group and word", async () => {
  const { set } = await withGroups();
  const { error } = (await set([week("One", 0), week("Two", 7, [part("Larks", "yak ёж")])])).body;
  expect([error.code, error.message]).toEqual([
    "bad_list",
    expect.stringMatching(/^Two, Larks, “ёж”: The English keyboard/),
  ]);
});

test("homework by clue does not show its words unless it is told to", async () => {
  const { signIn, host, path } = await withGroups();
  const byClue = { format: "homework", rules: "spelling", prompt: "clue", words: "ox - a beast" };
  for (const showWords of [undefined, true]) await host({ ...byClue, showWords });
  expect((await (await signIn("Ann")).get(path)).games.map(({ words }) => words)).toEqual([
    undefined,
    ["ox"],
  ]);
});

test("the server knows a teacher's place in her list, and a pupil's way to their class", async () => {
  const { teacher, path, code, signIn } = await withGroups();
  const place = { list: "Spring", unit: "Week 2" };
  await teacher.ok("POST", `${path}/set-homework`, { id: "a", weeks: [week("Week 2", 0)], place });
  expect((await teacher.get(path)).place).toEqual(place);
  const ann = await signIn("Ann");
  expect(ann.answers.join()).not.toContain("Spring");
  travel(300 * DAY);
  await expect.poll(async () => (await ann.get("/api/browser")).joined).toEqual([code]);
});

test("a renamed group keeps its homework, past and to come, and cannot take another's name", async () => {
  const made = await withGroups();
  await made.codes([week("Now", 0, [part("Owls", "ox emu"), part(undefined, "yak")])]);
  const before = (await made.teacher.get(`${made.path}/marks`)).pupils.map(({ marks }) => marks);
  const rename = (group, name, id) =>
    made.teacher.request("POST", `${made.path}/rename-group`, { group, name, id });
  expect(failure(await rename("Owls", "larks"))).toBe("409 not_now");
  expect(failure(await rename("Wrens", "Robins"))).toBe("404 not_found");
  await rename("owls", "Robins", "once");
  const { pupils, games } = (await rename("owls", "Robins", "once")).body;
  expect(pupils.map(({ group }) => group)).toEqual(["Robins", "Robins", "Larks", undefined]);
  expect(games.map(({ group }) => group)).toEqual(["Robins", undefined]);
  expect((await made.teacher.get(`${made.path}/marks`)).pupils.map(({ marks }) => marks)).toEqual(
    before,
  );
  const ann = await made.signIn("Ann");
  expect((await ann.get(made.path)).games).toMatchObject([{ code: games[0].code }]);
});
