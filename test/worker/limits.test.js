import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { LIMITS } from "#common/protocol/limits";
import { renderBlock } from "../../worker/game/result-file.ts";
import { afterOneRound, browser, drain, folderOf, inside } from "./setup.js";

/** `attempt(size)` passes at the limit, and one past it is refused with a message that names it. */
async function expectEdge(limit, attempt, named = limit.toLocaleString("en")) {
  expect((await attempt(limit)).status).toBeLessThan(300);
  const { status, body } = await attempt(limit + 1);
  expect(status).toBeGreaterThanOrEqual(400);
  expect(status).toBeLessThan(500);
  expect(body.error.message).toContain(named);
}

const create = (options) => browser().request("POST", "/api/sessions", options);
const wordsOf = (count) => Array.from({ length: count }, (_, number) => `w${number}`).join("\n");

/** Runs inside the object, since thousands of requests would only make the test slow. */
const inSession = (code, work) => inside(env.SESSIONS.getByName(code), work);

test.each(["a", "名", "👩‍👩‍👧"])("a name has 30 characters, such as %s", async (character) => {
  const { client, code } = await afterOneRound();
  await expectEdge(30, (size) => client.try(code, "play", { name: character.repeat(size) }));
});

test("a filename has 100 characters", async () => {
  const { client, code } = await afterOneRound();
  await expectEdge(100, (size) => client.try(code, "save", { filename: "я".repeat(size) }));
  expect(await client.get(`/results/${"я".repeat(100)}.txt`)).toContain("Ann");
});

test("a round allows 1 to 12 misses", async () => {
  await expectEdge(12, (maxGuesses) => create({ maxGuesses }));
  expect([
    (await create({ maxGuesses: 1 })).status,
    (await create({ maxGuesses: 0 })).status,
  ]).toEqual([201, 400]);
});

test("a list has 1,000 entries and 256 kB, a word 60 characters and a clue 200", async () => {
  await expectEdge(1000, (size) => create({ words: wordsOf(size) }));
  await expectEdge(256_000, (size) => create({ words: "é".padEnd(size - 1) }), "256 kB");
  await expectEdge(60, (size) => create({ words: "é".repeat(size) }));
  await expectEdge(200, (size) => create({ words: `plum - ${"x".repeat(size)}` }));
});

test("an oversized body or frame is refused before it is parsed", async () => {
  const { client, code } = await afterOneRound();
  await expectEdge(8000, (size) => client.try(code, "play", '{"name":"Bo"}'.padEnd(size)), "8 kB");
  expect((await client.try(code, "play", "{".repeat(8001))).status).toBe(413);
  expect((await create("{".repeat(1_000_001))).status).toBe(413);

  const socket = await client.socket(code);
  socket.raw.send('{"type":"guess","letter":"z"}'.padEnd(8000));
  await socket.until(({ view }) => view.round.letters.length > 0);
  socket.raw.send("é".repeat(4001));
  await socket.until(({ frames }) => frames.at(-1).error);
  expect(socket.frames.at(-1).error.code).toBe("too_large");
  expect(socket.view.round.letters).toEqual(["z"]);
});

test("a session holds 500 players", async () => {
  const code = await browser().create({ format: "race" });
  await inSession(code, (session) => {
    for (let number = 1; number < 500; number++)
      session.live.run(`b${number}`, { type: "play", name: `P${number}` });
  });
  await expectEdge(500, (number) => browser().try(code, "play", { name: `P${number}` }));
});

test.each(["turns", "race", "homework"])("a session of %s holds 20,000 rounds", async (format) => {
  const client = browser();
  const code = await client.create({ format, words: "a\nb" });
  await inSession(code, (session, { storage }) => {
    const round = { player: 1, word: "a", status: "won", number: 1, moves: [], finishedAt: 0 };
    storage.sql.exec(
      "INSERT INTO finished VALUES (19999, ?)",
      JSON.stringify(Array(19_999).fill(round)),
    );
    session.live.loaded = undefined;
  });
  if (format === "race") await client.do(code, "play", { name: "Ann" });
  const begin = () =>
    format === "race" ? client.try(code, "deal") : client.try(code, "play", { name: "Ann" });
  await expectEdge(20_000, async () => {
    const begun = await begin();
    return begun.status === 200 ? client.try(code, "guess", { letter: "a" }) : begun;
  });
  expect(await client.results(code)).toHaveLength(20_000);
});

const ROUND = {
  name: "Ann",
  word: "a",
  status: "won",
  incorrectCount: 0,
  guesses: "a",
  finishedAt: 0,
};
const inFolder = async (client, work) => inside(await folderOf(client), ({ store }) => work(store));

test("a folder holds 500 files, and a file 500 saves, which KV gives back whole", async () => {
  const { client, code } = await afterOneRound();
  await inFolder(client, ({ files }) => {
    for (let number = 1; number < 500; number++)
      files.append("log.txt", "elsewhere", renderBlock("log.txt", [ROUND]));
  });
  await expectEdge(
    500,
    async () =>
      (await client.playRound(code, "Bo", "a")) && client.try(code, "save", { filename: "log" }),
  );
  await drain(await folderOf(client));
  expect((await client.get("/results/log")).match(/\*{35}/g)).toHaveLength(500);

  await inFolder(client, ({ files }) => {
    for (let number = 2; number < 500; number++)
      files.put({ ...files.named("log"), name: `${number}.txt`, blocks: [] });
  });
  await expectEdge(500, (number) => client.try(code, "save", { filename: `${number}` }));
});

test("a file holds 10 MB, even when one save outgrows a row", async () => {
  const { client, code } = await afterOneRound();
  const [header, row] = [51, "Ann,a,won,0,a,1970-01-01T00:00:00.000Z\r\n".length];
  await inFolder(client, ({ files }) => {
    for (const [name, spare] of [
      ["10000000.csv", 0],
      ["10000001.csv", 1],
    ]) {
      const rounds = Array(9999).fill({ ...ROUND, word: "a".repeat(1001 - row) });
      const last = { ...ROUND, word: "a".repeat(1001 - 2 * row - header + spare) };
      files.append(name, "elsewhere", renderBlock(name, [...rounds, last]));
    }
  });
  await expectEdge(
    10_000_000,
    (size) => client.try(code, "save", { filename: `${size}.csv` }),
    "10 MB",
  );
  expect(new TextEncoder().encode(await client.get("/results/10000000.csv")).length).toBe(
    10_000_000,
  );
});

test("a browser keeps 100 lists", async () => {
  const { client } = await afterOneRound();
  await inFolder(client, ({ lists }) => {
    for (let number = 1; number < 100; number++) lists.keep(`${number}`, { words: "a" });
  });
  await expectEdge(100, (number) => client.request("PUT", `/api/lists/${number}`, { words: "a" }));
});

test("a name that has gained its extension is still a filename", async () => {
  const { client, code } = await afterOneRound();
  const { filename } = await client.do(code, "save", { filename: "a".repeat(100) });
  expect(await client.do(code, "save", { filename })).toMatchObject({ filename, added: 0 });
});

test("no text is normalized before it is measured", async () => {
  const { client, code } = await afterOneRound();
  await client.do(code, "play", { name: "Bo" });
  const normalize = vi.spyOn(String.prototype, "normalize");
  const pile = (count) => `a${"\u0301\u0316".repeat(count / 2)}`;
  const answers = [
    await create({ title: pile(64_000) }),
    await create({ words: pile(64_000) }),
    await client.try(code, "play", { name: pile(3_800) }),
    await client.try(code, "guess", { letter: pile(3_800) }),
    await client.try(code, "set-word", { word: "a", clue: pile(3_800) }),
    await client.try(code, "save", { filename: pile(3_800) }),
    await client.request("PUT", `/api/lists/${pile(3_800)}`, { words: "a" }),
    ...(await Promise.all(
      ["/api/lists/", "/results/"].map((path) => client.request("GET", path + pile(3_800))),
    )),
  ];
  expect(answers.map(({ status }) => status)).toEqual([...Array(7).fill(400), 404, 404]);
  expect(normalize.mock.contexts.filter((text) => text.length > 100)).toEqual([]);
});

test.each(["race", "homework"])(
  "a %s of 500 players with the longest clue can end",
  async (format) => {
    const client = browser();
    const code = await client.create({ format, words: `ab - ${"👨‍👩‍👧‍👦".repeat(200)}` });
    if (format === "race") await client.do(code, "deal");
    await inSession(code, (session) => {
      for (let number = 0; number < 500; number++) {
        session.live.run(`b${number}`, { type: "play", name: `P${number}` });
        session.live.run(`b${number}`, { type: "guess", letter: "a" });
      }
    });
    expect((await client.do(code, "end")).resultCount).toBe(500);
    expect(await client.results(code)).toHaveLength(500);
    expect((await client.do(code, "save", { filename: "a.csv" })).added).toBe(500);
  },
);

test("when sockets run out, a watcher's makes way for a player's or the host's", async () => {
  const { client: host, code } = await afterOneRound();
  const player = browser();
  await player.do(code, "play", { name: "Bo" });
  vi.spyOn(LIMITS, "sockets", "get").mockReturnValue(2);
  const watchers = [await browser().socket(code), await browser().socket(code)];
  await expect(browser().socket(code)).rejects.toThrow("409");
  const sockets = [await player.socket(code), await player.socket(code)];
  await Promise.all(watchers.map((each) => each.until(({ closeCode }) => closeCode)));
  expect((await host.socket(code)).view.isHost).toBe(true);
  await Promise.any(sockets.map((each) => each.until(({ closeCode }) => closeCode)));
});

test("a class holds 200 pupils and 500 games, and a teacher 50 classes", async () => {
  const teacher = browser();
  const make = (size) =>
    teacher.request("POST", "/api/classes", {
      name: "4B",
      pupils: Array(size).fill("👩‍👩‍👧".repeat(30)),
    });
  await expectEdge(200, make);
  const [{ code }] = (await teacher.get("/api/browser")).classes;
  expect(
    (await teacher.request("POST", `/api/classes/${code}/add-pupils`, { pupils: ["Ann"] })).body
      .error.key,
  ).toBe("tooManyPupils");

  await teacher.create({ class: code });
  await inside(env.CLASSES.getByName(code), ({ live: { store } }) => {
    for (let id = 2; id < 500; id++)
      store.putGame({ ...store.games()[0], id, code: `${id}`, state: "expired" });
  });
  await expectEdge(500, () => teacher.request("POST", "/api/sessions", { class: code }));
  await inFolder(teacher, ({ classes }) => {
    for (let number = 2; number < 50; number++)
      classes.put({ code: `${number}`, name: "A", isAtHome: 0 });
  });
  await expectEdge(50, () => make(1));
});
