import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import DAILY from "../../worker/words/daily/en.txt";
import { browser, DAY, failure, folderOf, inside, letTimePass, travel } from "./setup.js";

const dateIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const atHour = (hour) => travel(DAY - (Date.now() % DAY) + (hour * DAY) / 24);
const ask = (client, date, language = "en") =>
  client.request("POST", "/api/daily", { date, language });
const begin = async (...given) => (await ask(...given)).body.code;
const recordOf = (client, date = dateIn(0)) => client.get(`/api/daily?date=${date}`);

/** Everyone has the same word, so a stranger can give up to see it. */
async function wordOf(date, language) {
  const stranger = browser();
  return (await stranger.do(await begin(stranger, date, language), "skip")).round.word;
}

async function win(client, date = dateIn(0), language = "en") {
  const word = await wordOf(date, language);
  return client.do(await begin(client, date, language), "solve", { word });
}

const lose = async (client, date = dateIn(0), language = "en") =>
  client.do(await begin(client, date, language), "skip");

async function link(from, to) {
  const { code } = await from.ok("POST", "/api/key", {});
  await to.ok("POST", `/api/device-links/${code}`, {});
}

test("a day's word is begun once, is its player's alone, and gives nothing away", async () => {
  const ann = browser();
  await ann.get("/api/browser");
  const answers = await Promise.all([1, 2, 3].map(() => ask(ann, dateIn(0), "es")));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const [{ body: view, text }] = answers;
  expect(new Set(answers.map(({ body }) => body.code)).size).toBe(1);
  expect(view).toMatchObject({ rules: "forgiving", round: { status: "playing", language: "es" } });
  expect(text).not.toMatch(new RegExp(`${await wordOf(dateIn(0), "es")}|wordIndex`));
  const path = `/api/sessions/${view.code}`;
  for (const part of ["", "/results", "/results.txt", "/socket"])
    expect(
      failure(
        await browser().request("GET", path + part, undefined, {
          Upgrade: part === "/socket" ? "websocket" : "",
        }),
      ),
    ).toBe("403 not_yours");
  expect(failure(await browser().try(view.code, "skip"))).toBe("403 not_yours");
  expect(failure(await ann.try(view.code, "replay"))).toBe("400 bad_request");
  await ann.do(view.code, "skip");
  expect(failure(await ann.try(view.code, "play"))).toBe("409 not_now");
  expect((await ask(ann, dateIn(0), "es")).body.round.status).toBe("unfinished");
  expect((await ann.ok("POST", "/api/recent", { sessions: [view.code] })).games).toEqual([]);
});

test.each([
  [9, [400, 201, 201, 400]],
  [11, [400, 201, 201, 201]],
  [12, [400, 400, 201, 201]],
])("at %i o'clock UTC the dates from two days ago to tomorrow get %j", async (hour, statuses) => {
  atHour(hour);
  const ann = browser();
  const answers = [];
  for (const days of [-2, -1, 0, 1]) answers.push((await ask(ann, dateIn(days))).status);
  expect(answers).toEqual(statuses);
  for (const date of ["2027-02-30", "soon", undefined]) {
    expect(failure(await ask(ann, date))).toBe("400 bad_request");
    expect(failure(await ann.request("GET", `/api/daily${date ? `?date=${date}` : ""}`))).toBe(
      "400 bad_request",
    );
  }
  expect(failure(await ask(ann, dateIn(0), "da"))).toBe("400 bad_request");
});

test("no word comes twice in a year", async () => {
  const [ann, words] = [browser(), new Set()];
  for (let day = 0; day < 366; day++) {
    atHour(12);
    words.add((await lose(ann, dateIn(0), "de")).round.word);
  }
  expect(words.size).toBe(366);
});

test("the dates go down the list in order, and its clue comes late", async () => {
  const lines = DAILY.split("\n").map((line) => line.split("\t"));
  vi.setSystemTime(new Date("2028-01-01T12:00Z"));
  const ann = browser();
  const { code, round } = (await ask(ann, "2028-01-01")).body;
  const [word, clue, kind] = lines[365];
  expect([round.kind, round.clue, round.clueAt]).toEqual([kind, undefined, 3]);
  expect((await ann.do(code, "skip")).round).toMatchObject({ word, clue });
});

test("the record counts the days that were won by their misses", async () => {
  const ann = browser();
  for (const misses of [2, 0, 2]) {
    atHour(13);
    const code = await begin(ann, dateIn(0));
    for (let miss = 0; miss < misses; miss++)
      await ann.do(code, "solve", { word: "q".repeat(miss + 2) });
    await win(ann);
  }
  atHour(13);
  await lose(ann);
  expect(await recordOf(ann)).toMatchObject({
    played: 4,
    won: 3,
    wonWithMisses: [1, 0, 2, 0, 0, 0],
  });
});

test("a streak stands until its day is finished, counts any language, and is remembered once it has ended", async () => {
  const ann = browser();
  expect(await recordOf(ann)).toMatchObject({ played: 0, won: 0, streak: 0, best: 0 });
  atHour(13);
  await win(ann);
  atHour(13);
  await lose(ann);
  await win(ann, dateIn(0), "uk");
  await win(ann, dateIn(0), "el");
  atHour(13);
  await begin(ann, dateIn(0));
  expect(await recordOf(ann)).toMatchObject({
    played: 2,
    won: 2,
    streak: 2,
    best: 2,
    isFinished: false,
  });
  await lose(ann);
  expect(await recordOf(ann)).toMatchObject({
    played: 3,
    won: 2,
    streak: 0,
    best: 2,
    lastStreak: 2,
  });
  atHour(13);
  await win(ann);
  expect(await recordOf(ann)).toMatchObject({ streak: 1, lastStreak: 2 });
  expect(await recordOf(ann, dateIn(2))).toMatchObject({ streak: 0, lastStreak: 1, best: 2 });
});

test("a word that was begun counts for its date, and yesterday's is offered while it can be played", async () => {
  atHour(23);
  const [ann, monday, word] = [browser(), dateIn(0), await wordOf(dateIn(0), "fr")];
  const code = await begin(ann, monday, "fr");
  atHour(20);
  await win(ann);
  expect(await recordOf(ann)).toMatchObject({
    streak: 1,
    yesterday: { date: monday, language: "fr" },
  });
  expect((await recordOf(browser())).yesterday).toBeUndefined();
  expect(await ask(ann, monday, "fr")).toMatchObject({ status: 200, body: { code } });
  await ann.do(code, "solve", { word });
  await expect
    .poll(() => recordOf(ann))
    .toEqual({
      played: 2,
      won: 2,
      streak: 2,
      best: 2,
      lastStreak: 0,
      isFinished: true,
      wonWithMisses: [2, 0, 0, 0, 0, 0],
    });
  atHour(1);
  atHour(1);
  expect((await recordOf(ann)).yesterday).toEqual({ date: dateIn(-1) });
});

test("linking keeps each date's first finished result, and an open word goes on", async () => {
  const [phone, laptop] = [browser(), browser()];
  for (const [first, second] of [
    [phone, laptop],
    [laptop, phone],
  ]) {
    atHour(12);
    await (first === phone ? win : lose)(first);
    travel(1_000);
    await (first === phone ? lose : win)(second);
  }
  atHour(12);
  const code = await begin(laptop, dateIn(0));
  await link(phone, laptop);
  expect(await recordOf(laptop)).toMatchObject({ played: 2, won: 1, streak: 0 });
  expect((await win(phone)).code).toBe(code);
  expect(await recordOf(laptop)).toMatchObject({ played: 3, won: 2, streak: 1 });
  expect((await laptop.get("/api/browser")).days).toBe(3);
});

test("a result reaches the record though its first call fails, and outlasts its game", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  atHour(12);
  const [ann, date] = [browser(), dateIn(0)];
  const session = env.SESSIONS.getByName(await begin(ann, date));
  const noting = await inside(await folderOf(ann), ({ store }) =>
    vi.spyOn(store, "noteDay").mockImplementationOnce(() => {
      throw new Error("The object was reset");
    }),
  );
  await win(ann);
  expect((await recordOf(ann)).streak).toBe(1);
  await expect.poll(() => noting.mock.calls.length).toBeGreaterThan(0);
  await runDurableObjectAlarm(session);
  await letTimePass(session, 91 * DAY, 1);
  expect(await recordOf(ann)).toMatchObject({ played: 1, won: 1, best: 1 });
  expect(failure(await ask(ann, date))).toBe("400 bad_request");
});

test("deleting a day's game is no way to a second go", async () => {
  const ann = browser();
  await ann.ok("DELETE", `/api/sessions/${await begin(ann, dateIn(0))}`);
  travel(1_000);
  await win(ann);
  expect(await recordOf(ann)).toMatchObject({ played: 1, won: 0 });
});

test("a quick game begins at once, counts its run, and is private", async () => {
  const ann = browser();
  const code = await ann.create({ format: "solo", words: "a\nb\nc" });
  const runs = [];
  for (const type of ["guess", "guess", "skip", "guess"]) {
    const { round } = await ann.do(code, "play");
    runs.push((await ann.do(code, type, { letter: "abc"[(round.number - 1) % 3] })).solo.run);
  }
  expect(runs).toEqual([1, 2, 0, 1]);
  expect(failure(await browser().request("GET", `/api/sessions/${code}`))).toBe("403 not_yours");
  expect((await ann.get("/api/browser")).sessions).toEqual([]);
});

test("the classic game carries on in an everyday pack, apart from its place in words.txt", async () => {
  const ann = browser();
  const firstWord = async (options) => {
    const code = await ann.create({ carryOn: true, ...options });
    await ann.do(code, "play", { name: "Ann" });
    return (await ann.do(code, "skip")).round.word;
  };
  const spanish = { pack: "es-everyday", clues: false };
  expect([await firstWord(spanish), await firstWord(spanish), await firstWord({})]).toEqual([
    "puente",
    "isla",
    "tiger",
  ]);
});

test("results download whole, and leave no file", async () => {
  const ann = browser();
  const code = await ann.create({ words: "a" });
  await ann.playRound(code, "Ann", "a");
  expect(await ann.get(`/api/sessions/${code}/results.txt`)).toMatch(
    /^\*{35}\nName .*\nAnn +1 +0\n$/,
  );
  expect(await ann.get(`/api/sessions/${code}/results.csv`)).toMatch(
    /^\ufeffname,.*\r\nAnn,a,won,0,a,/,
  );
  expect((await ann.get("/api/results")).files).toEqual([]);
});

test("a challenge stays on the first page of recent games, for either side", async () => {
  const [gran, mia] = [browser(), browser()];
  const code = await gran.create({ format: "challenge" });
  await gran.do(code, "set-word", { word: "ox", from: "Gran" });
  await mia.do(code, "guess", { letter: "o" });
  for (let game = 0; game < 7; game++) {
    travel(1_000);
    await Promise.all([gran.create({}), mia.create({})]);
  }
  const newsFor = async (client, body) =>
    (await client.ok("POST", "/api/recent", body)).games.find((game) => game.code === code)
      ?.setWord;
  expect(await newsFor(gran, {})).toMatchObject({ kind: "played" });
  expect(await newsFor(mia, { challenges: [code] })).toEqual({ kind: "waits", from: "Gran" });
  expect(await newsFor(browser(), { challenges: [code] })).toBeUndefined();
});
