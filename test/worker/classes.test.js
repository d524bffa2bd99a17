import { expect, test } from "vitest";
import { doHomework, school } from "../support/school.js";
import { browser, failure, travel } from "./setup.js";

const NAMES = ["Lucía", "Bo", "Cy"];
const HOMEWORK = { format: "homework", words: "ox\nemu", title: "Week 1" };

test("the teacher, a pupil and a stranger each see their own part of a class", async () => {
  const { teacher, path, code, pupils, signIn, host } = await school(browser, [...NAMES, "bo"]);
  expect(pupils.map(({ name }) => name)).toEqual([...NAMES, "bo (2)"]);
  const game = await host({ ...HOMEWORK, due: "2030-01-31" });
  const [bo, stranger] = [await signIn("Bo"), browser()];
  expect(await stranger.get(path)).toEqual({ code, name: "4B" });
  expect(await bo.get(path)).toMatchObject({
    you: { name: "Bo" },
    games: [{ code: game, title: "Week 1", format: "homework", due: "2030-01-31" }],
  });
  expect(await teacher.get(path.toLowerCase())).toMatchObject({
    pupils: { length: 4 },
    games: [{ code: game }],
  });
  await doHomework(await signIn("Cy"), game, "ox");
  await bo.do(game, "play");
  await bo.results(game);
  expect(bo.answers.join()).not.toMatch(
    new RegExp(["Lucía", "Cy", '"ox"', ...pupils.map((each) => each.personalCode)].join("|")),
  );
  expect(JSON.stringify(await teacher.view(game))).not.toContain("personalCode");

  for (const client of [bo, stranger]) {
    for (const [method, part, body] of [
      ["GET", "/marks"],
      ["GET", "/marks.csv"],
      ["DELETE", ""],
      ["DELETE", `/games/${game}`],
      ["POST", "/revise"],
      ["POST", "/picking", { open: true }],
      ["POST", "/new-code", { pupil: 1 }],
    ]) {
      expect(failure(await client.request(method, path + part, body))).toBe("403 not_host");
    }
    expect(failure(await client.request("POST", "/api/sessions", { class: code }))).toBe(
      "403 not_host",
    );
  }
});

test("only the class plays its game, with no name typed, and a pupil is one player on every device", async () => {
  const { teacher, signIn, host, table } = await school(browser, NAMES);
  const code = await host({ words: "tiger" });
  const [phone, laptop] = [await signIn("Bo"), await signIn("Bo")];
  expect(failure(await browser().try(code, "play", { name: "Bo" }))).toBe("403 not_yours");
  expect((await phone.do(code, "play", { name: "Rude" })).you.name).toBe("Bo");
  await laptop.do(code, "play");
  await teacher.do(code, "play");
  expect((await teacher.do(code, "deal")).class.absent.map(({ name }) => name)).toEqual([
    "Lucía",
    "Cy",
  ]);
  await phone.guesses(code, "tig");
  expect((await laptop.guesses(code, "er")).round.status).toBe("won");
  await expect.poll(table).toEqual({ Lucía: [null], Bo: ["0/0"], Cy: [null] });
  await teacher.guesses(code, "tiger");
  await expect.poll(table).toEqual({ Lucía: [null], Bo: ["1/1"], Cy: [null] });
  expect(failure(await teacher.try(code, "rename", { player: 1, name: "X" }))).toBe("409 not_now");
});

test("on a shared computer each round goes to whoever is signed in, even over an open socket", async () => {
  const { signIn, host, table } = await school(browser, NAMES);
  const code = await host(HOMEWORK);
  const computer = await signIn("Bo");
  const socket = await computer.socket(code);
  const { you } = (await socket.send({ type: "play" })).view;
  await socket.send({ type: "guess", letter: "o" });
  await signIn("Cy", computer);
  expect((await socket.send({ type: "guess", letter: "x", by: you.id })).error.code).toBe(
    "moved_on",
  );
  expect((await socket.send({ type: "play" })).view.round).toMatchObject({
    name: "Cy",
    letters: [],
  });
  await socket.send({ type: "skip" });
  await doHomework(await signIn("Bo", computer), code, "x");
  await expect.poll(table).toEqual({ Lucía: [null], Bo: ["1/1"], Cy: ["0/1"] });
});

test("a sign-in stays on its browser, and ends with Forget, a sign-out or a new code", async () => {
  const { path, signIn, host, change, pupil } = await school(browser, NAMES);
  const code = await host(HOMEWORK);
  const [kept, forgotten, left] = [await signIn("Bo"), await signIn("Bo"), await signIn("Bo")];
  for (const client of [kept, forgotten, left]) await client.do(code, "play");
  const [linked, old] = [browser(), Object.assign(browser(), { cookie: forgotten.cookie })];
  await linked.ok("POST", `/api/device-links/${(await kept.ok("POST", "/api/key")).code}`);
  await forgotten.ok("DELETE", "/api/browser");
  await left.ok("POST", `${path}/sign-out`);
  const expectOut = async (client) => {
    expect(failure(await client.try(code, "guess", { letter: "o" }))).toBe("403 not_yours");
    expect((await client.get(path)).you).toBeUndefined();
  };
  for (const client of [linked, old, left]) await expectOut(client);

  const socket = await kept.socket(code);
  const { pupils } = await change("new-code", { pupil: pupil("Bo").id });
  await socket.until(({ view }) => view.round === null);
  await expectOut(kept);
  await expect(signIn("Bo")).rejects.toThrow("404");
  await kept.ok("POST", `${path}/sign-in`, { personalCode: pupils[1].personalCode.toLowerCase() });
  expect((await kept.view(code)).round.name).toBe("Bo");
});

test("names can be picked for ten minutes, once each and one to a browser", async () => {
  const { path, signIn, change, pupil } = await school(browser, NAMES);
  const [first, second] = [browser(), browser()];
  const pick = (client, name) => client.request("POST", `${path}/pick`, { pupil: pupil(name).id });
  const free = async () => (await second.get(path)).freeNames?.map(({ name }) => name);
  expect(failure(await pick(first, "Bo"))).toBe("403 locked");
  await signIn("Cy");
  await change("picking", { open: true });
  expect(await free()).toEqual(["Lucía", "Bo"]);
  for (let sent = 0; sent < 2; sent++)
    expect((await pick(first, "Bo")).body.you.personalCode).toBe(pupil("Bo").personalCode);
  expect([failure(await pick(second, "Bo")), failure(await pick(first, "Lucía"))]).toEqual([
    "409 not_now",
    "409 not_now",
  ]);
  expect(await free()).toEqual(["Lucía"]);
  await change("new-code", { pupil: pupil("Bo").id });
  travel(10 * 60_000 - 5_000);
  expect(await free()).toEqual(["Lucía", "Bo"]);
  travel(5_000);
  expect([await free(), failure(await pick(second, "Bo"))]).toEqual([undefined, "403 locked"]);
});

test("a rename reaches the games, and a resent class or change takes effect once", async () => {
  const { teacher, code, signIn, host, change } = await school(browser, NAMES, { id: "once" });
  expect((await school(browser, NAMES, { id: "once", teacher })).code).toBe(code);
  const game = await host(HOMEWORK);
  await doHomework(await signIn("Bo"), game, "ox");
  await change("rename-pupil", { pupil: 2, name: "Bob" });
  await change("rename", { name: "5B" });
  for (let sent = 0; sent < 2; sent++) await change("add-pupils", { id: "a", pupils: ["Di"] });
  expect((await teacher.results(game))[0].name).toBe("Bob");
  expect((await teacher.view(game)).class).toMatchObject({
    name: "5B",
    absent: [{ name: "Lucía" }, { name: "Cy" }, { name: "Di" }],
  });
  expect((await teacher.get("/api/browser")).classes).toEqual([{ code, name: "5B" }]);
});

test("a rename that is resent late leaves the newer name in the teacher's list", async () => {
  const { teacher, code, change } = await school(browser, NAMES);
  await change("rename", { id: "first", name: "5B" });
  await change("rename", { id: "second", name: "5C" });
  await change("rename", { id: "first", name: "5B" });
  expect((await teacher.get("/api/browser")).classes).toEqual([{ code, name: "5C" }]);
});

test.each([
  [{ format: "turns" }, "notForClass"],
  [{ due: "2027-02-30" }, "notDate"],
  [{ due: "tomorrow" }, "notDate"],
  [{ due: "2027-02-01", class: undefined }, "dueWithoutClass"],
  [{ class: "BCDF-GHJK" }, "noSuchClass"],
  [{ words: "12" }, "linesToMend"],
])("a class game with %j is refused, and leaves no column", async (options, key) => {
  const { teacher, code, marks } = await school(browser, NAMES);
  expect(
    (await teacher.request("POST", "/api/sessions", { class: code, ...options })).body.error.key,
  ).toBe(key);
  expect((await marks()).games).toEqual([]);
});

test.each([
  [{ name: "" }, "labelLength"],
  [{ pupils: ["Ann", ""] }, "labelLength"],
  [{ pupils: "Ann" }, "notLines"],
  [{ timeZone: "Mars" }, "notTimeZone"],
])("a class with %j is refused", async (given, key) => {
  const teacher = browser();
  expect(
    (await teacher.request("POST", "/api/classes", { name: "4B", ...given })).body.error.key,
  ).toBe(key);
  expect((await teacher.get("/api/browser")).classes).toEqual([]);
});

test("a browser has one board for a race word, whichever pupils sign in on it", async () => {
  const { teacher, signIn, host } = await school(browser, NAMES);
  const code = await host({ words: "ox\nemu" });
  await (await signIn("Lucía")).do(code, "play");
  const computer = await signIn("Cy");
  await computer.do(code, "play");
  await teacher.do(code, "deal");
  await computer.guesses(code, "zox");
  await signIn("Bo", computer);
  expect(await computer.do(code, "play")).toMatchObject({ round: null, race: { sitsOut: true } });
  expect(failure(await computer.try(code, "guess", { letter: "o" }))).toBe("409 not_now");
  await teacher.do(code, "deal");
  expect((await computer.guesses(code, "emu")).round).toMatchObject({ name: "Bo", status: "won" });
});

test("a pupil's eleventh device signs out the first, in open games too", async () => {
  const { signIn, host } = await school(browser, NAMES);
  const [code, first] = [await host(HOMEWORK), await signIn("Bo")];
  await first.do(code, "play");
  for (let count = 0; count < 9; count++) await signIn("Bo");
  await first.guesses(code, "z");
  await signIn("Bo");
  expect(failure(await first.try(code, "guess", { letter: "o" }))).toBe("403 not_yours");
});

test("a new game whose request comes again, or twice at once, is one game and one column", async () => {
  const { teacher, host, marks, signIn, path } = await school(browser, ["Ann"]);
  const options = { format: "race", words: "plum", id: "week 2" };
  const [first, twin] = await Promise.all([host(options), host(options)]);
  await teacher.do(first, "deal");
  expect([twin, await host(options)]).toEqual([first, first]);
  const { race, next } = await teacher.get(`/api/sessions/${first}`);
  expect([race.open, next]).toEqual([true, undefined]);

  const ann = await signIn("Ann");
  await ann.do(first, "play");
  await ann.guesses(first, "abcdef");
  for (const from of [`/api/sessions/${first}`, path]) {
    const revise = async () => (await teacher.ok("POST", `${from}/revise`, { id: from })).code;
    expect(await revise()).toBe(await revise());
  }
  expect((await marks()).games).toHaveLength(3);

  const stranger = browser();
  const own = await stranger.create({ id: "week 2" });
  expect(own).not.toBe(first);
  expect(await stranger.create({ id: "week 2" })).toBe(own);
  expect(await stranger.create({ id: "week 3" })).not.toBe(own);
});

test("an id makes a game for each class, and a deleted game's code is not given again", async () => {
  const fourB = await school(browser, ["Ann"]);
  const { teacher } = fourB;
  const fiveC = await school(browser, ["Zoe"], { teacher });
  const options = { format: "homework", words: "plum", id: "week 2" };
  const codes = [
    await fourB.host(options),
    await fiveC.host(options),
    await teacher.create(options),
  ];
  expect(new Set(codes).size).toBe(3);

  await teacher.ok("DELETE", `/api/sessions/${codes[2]}`);
  await teacher.ok("DELETE", `${fourB.path}/games/${codes[0]}`);
  codes.push(await teacher.create(options), await fourB.host(options));
  expect(new Set(codes).size).toBe(5);
});
