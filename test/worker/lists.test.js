import { expect, test } from "vitest";
import { browser, failure, folderOf, inside } from "./setup.js";

const LIST = "/api/lists/Week%201";
const TERM = {
  rows: [
    { cells: ["Week 1"], leftOut: "heading" },
    { cells: ["for Mia", "plum", "purple"] },
    { cells: ["", "fig", "seedy"], leftOut: "unticked" },
  ],
  wordColumn: 2,
  clueColumn: 3,
};
const apiFor = (shareUrl) => new URL(shareUrl).pathname.replace("/list/", "/api/shared-lists/");

async function playedWords(client, options) {
  const view = await client.ok("POST", "/api/sessions", options);
  const played = [];
  while (played.length < view.wordCount) {
    await client.do(view.code, "play", { name: "Ann" });
    const { word, clue } = (await client.do(view.code, "skip")).round;
    played.push({ word, clue });
  }
  return played;
}

test("lists are kept, edited and deleted for one browser", async () => {
  const client = browser();
  await client.ok("PUT", LIST, { words: "plum" });
  const edited = { words: "sol, mar", language: "es", reading: { separates: "clue" } };
  await client.ok("PUT", "/api/lists/week%201", edited);
  expect(failure(await client.request("PUT", LIST, { words: "12" }))).toBe("400 bad_list");
  expect(await client.get("/api/lists/WEEK%201")).toMatchObject({
    language: "es",
    words: 'Word (Spanish),Clue\r\n"sol","mar"\r\n',
    entries: [{ word: "sol", clue: "mar" }],
  });
  expect(failure(await browser().request("GET", LIST))).toBe("404 not_found");
  await client.ok("DELETE", LIST);
  expect((await client.get("/api/browser")).lists).toEqual([]);
});

test("entries are played and kept exactly as given, and their text reads to the same", async () => {
  const entries = [
    { word: "Spelling words" },
    { word: "a, b - c", clue: '"=1"' },
    { word: "-ing" },
    { word: "-ing" },
  ];
  const client = browser();
  expect(await playedWords(client, { entries })).toEqual(entries);
  await client.ok("PUT", LIST, { entries });
  const { words, reading, language, ...kept } = await client.get(LIST);
  expect(kept.entries).toEqual(entries);
  expect(await playedWords(client, { words, reading, language })).toEqual(entries);
});

test.each([
  [{ entries: [] }, /no words/],
  [{ entries: "plum" }, /"entries" is a list/],
  [{ entries: [{ clue: "x" }] }, /word" is missing/],
  [{ entries: [{ word: "plum" }, { word: "12" }] }, /Line 2: There is no letter/],
  [{ entries: [{ word: "plum" }, { word: " " }] }, /Line 2: There is no letter/],
  [{ entries: Array(1001).fill({ word: "a" }) }, /1,000 entries/],
  [{ entries: Array(1000).fill({ word: "a", clue: "é".repeat(200) }) }, /256 kB/],
  [{ entries: [{ word: "plum" }], words: "fig" }, /not both/],
  [{ words: "a,b", reading: { wordColumn: 1, clueColumn: 1 } }, /a column each/],
  [{ words: "a,b", reading: { wordColumn: 0 } }, /wordColumn/],
  [{ words: "a\nb", reading: { titles: ["a"] } }, /titles/],
  [{ entries: [{ word: "a", unit: "w".repeat(101) }] }, /100/],
  [{ words: "a,b\nc,d", reading: { wordColumn: 5 } }, /no word/],
])("a bad list is refused, as a game and to keep: %#", async (list, message) => {
  for (const [method, path] of [
    ["POST", "/api/sessions"],
    ["PUT", LIST],
  ]) {
    const { status, body } = await browser().request(method, path, list);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
  }
});

test("a table keeps its unticked rows, and is put back in one form only", async () => {
  const client = browser();
  await client.ok("PUT", LIST, { table: TERM });
  const kept = await client.get(LIST);
  expect(kept).toMatchObject({ table: TERM, entries: [{ word: "plum", clue: "purple" }] });
  await client.ok("PUT", LIST, { table: kept.table });
  for (const other of [{ words: kept.words }, { entries: kept.entries }])
    expect(failure(await client.request("PUT", LIST, { table: kept.table, ...other }))).toBe(
      "400 bad_request",
    );
  expect(await client.get(LIST)).toEqual(kept);
});

test("words are answered with doubts, and weeks and groups are kept but not played", async () => {
  const client = browser();
  const words = "Week 1\nRed: oak, elm\nBlue: oak, ash\nNo test this week!\nWeek 2\nRed: elm, yew";
  const { doubts } = await client.ok("PUT", LIST, { words });
  expect(doubts.map(({ line, key }) => `${line} ${key}`)).toEqual([
    "1 unit",
    "2 group",
    "3 group",
    "4 out",
    "5 unit",
    "6 group",
  ]);
  expect((await client.ok("POST", "/api/sessions", { words })).doubts).toEqual(doubts);
  expect((await client.ok("PUT", "/api/lists/Plain", { words: "oak\nelm" })).doubts).toEqual([]);
  const { entries } = await client.get(LIST);
  expect(entries[2]).toEqual({ word: "oak", unit: "Week 1", group: "Blue" });
  await client.ok("PUT", "/api/lists/Copy", { entries });
  expect((await client.get("/api/lists/Copy")).entries).toEqual(entries);
  for (const list of [{ words }, { entries }])
    expect((await playedWords(client, list)).map(({ word }) => word)).toEqual([
      "oak",
      "elm",
      "ash",
      "yew",
    ]);
});

test("without `replace` a list is never overwritten, though the same one may be sent twice", async () => {
  const client = browser();
  for (const words of ["plum", "plum"]) await client.ok("PUT", LIST, { words, replace: false });
  const second = await client.request("PUT", "/api/lists/WEEK%201", {
    words: "fig",
    replace: false,
  });
  expect(failure(second)).toBe("409 not_now");
  expect((await client.get(LIST)).entries).toEqual([{ word: "plum" }]);
});

test("a list's link shows its words and clues alone, follows its edits, and can be revoked", async () => {
  const [client, colleague] = [browser(), browser()];
  await client.ok("PUT", LIST, { table: TERM });
  expect((await client.get(LIST)).shareUrl).toBeUndefined();
  const { shareUrl } = await client.ok("POST", `${LIST}/share`);
  expect(await client.ok("POST", `${LIST}/share`)).toEqual({ shareUrl });
  const shared = await colleague.get(apiFor(shareUrl));
  expect(shared).toMatchObject({ name: "Week 1", entries: [{ word: "plum", clue: "purple" }] });
  expect(JSON.stringify(shared)).not.toContain("Mia");
  expect((await colleague.get("/api/browser")).lists).toEqual([]);
  expect(
    (await colleague.request("GET", new URL(shareUrl).pathname.replace("list", "shared"))).status,
  ).toBe(404);
  expect((await colleague.request("POST", `${LIST}/revoke`)).status).toBe(404);

  await client.ok("PUT", LIST, { words: "kiwi" });
  expect((await colleague.get(apiFor(shareUrl))).entries).toEqual([{ word: "kiwi" }]);
  await client.ok("POST", `${LIST}/revoke`);
  const renewed = (await client.ok("POST", `${LIST}/share`)).shareUrl;
  expect(failure(await colleague.request("GET", apiFor(shareUrl)))).toBe("404 not_found");
  await client.ok("DELETE", LIST);
  await client.ok("PUT", LIST, { words: "plum" });
  expect(failure(await colleague.request("GET", apiFor(renewed)))).toBe("404 not_found");
});

test("both links go on working when two browsers with the same list are linked", async () => {
  const clients = [browser(), browser()];
  const urls = [];
  for (const client of clients) {
    await client.ok("PUT", LIST, { words: "plum" });
    urls.push((await client.ok("POST", `${LIST}/share`)).shareUrl);
  }
  const { code } = await clients[0].ok("POST", "/api/device-links");
  await clients[1].ok("POST", `/api/device-links/${code}`);
  for (const url of urls) expect((await browser().get(apiFor(url))).entries).toHaveLength(1);
});

test("a set word that the keyboard lacks is not told to choose a language", async () => {
  const client = browser();
  const { body } = await client.try(await client.create(), "set-word", { word: "Straße" });
  expect(body.error.message).toBe(
    "This game’s English keyboard has no “ß”. Spell the word without it, or set another.",
  );
});

test("a list that has changed since it was fetched is not replaced", async () => {
  const client = browser();
  const { version } = await client.ok("PUT", LIST, { words: "plum" });
  expect((await client.get(LIST)).version).toBe(version);
  const first = await client.ok("PUT", LIST, { words: "fig", version });
  expect(await client.ok("PUT", LIST, { words: "fig", version })).toEqual(first);
  await expect(client.ok("PUT", LIST, { words: "pear", version })).rejects.toThrow(
    /has been changed/,
  );
  expect((await client.get(LIST)).entries).toEqual([{ word: "fig" }]);
});

test.each(["forgiving", "spelling"])(
  "under %s rules another form wins the word, unseen until then, and in the missed words too",
  async (rules) => {
    const host = browser();
    await host.ok("PUT", "/api/lists/French", { words: "vieux / vieille - old", language: "fr" });
    const { entries } = await host.get("/api/lists/French");
    expect(entries).toEqual([{ word: "vieux", clue: "old", also: ["vieille"] }]);
    const code = await host.create({ entries, rules, language: "fr" });
    expect(JSON.stringify(await host.do(code, "play", { name: "Ann" }))).not.toContain("vie");
    await host.do(code, "skip");
    const missed = await host.ok("POST", `/api/sessions/${code}/revise`, {});
    await host.do(missed.code, "play", { name: "Ann" });
    const { round } = await host.do(missed.code, "solve", { word: "vieille" });
    expect(round).toMatchObject({ status: "won", word: "vieux", starWord: "vieux" });
  },
);

test("text that an earlier release kept plays as it did, and after it is sent back", async () => {
  const host = browser();
  await host.ok("PUT", "/api/lists/New", { words: "plum" });
  await inside(await folderOf(host), ({ store }) =>
    store.lists.keep("Old", { words: "km/h\nforward(s)", language: "en" }, true),
  );
  const old = await host.get("/api/lists/Old");
  expect(old.entries).toEqual([{ word: "km/h" }, { word: "forward(s)" }]);
  const view = await host.ok("POST", "/api/sessions", { words: old.words, reading: old.reading });
  expect(view.wordCount).toBe(2);
  await host.ok("PUT", "/api/lists/Old", { table: old.table });
  expect((await host.get("/api/lists/Old")).entries).toEqual(old.entries);
});

// Version 1's preview named lines without their marks.
test.each([
  ["1. **Fruit**\n2. plum\n3. fig", { titles: ["Fruit"] }, "plum|fig"],
  ["plum     purple\nfig     seedy\nThe     end", { titles: ["The\tend"] }, "plum|fig"],
  ["1. plum 2. fig\n3. pear 4. lime", { titles: ["pear, lime,"] }, "plum|fig"],
  ["Word,Clue\nplum,purple", { kept: ["Word,Clue"] }, "Word|plum"],
  ["Magic words\n1. plum\n2. fig", { kept: ["Magic words"] }, "Magic words|plum|fig"],
  [
    "Fruit:\nplum, fig\npear, lime",
    { separates: "words", kept: ["Fruit:"] },
    "Fruit|plum|fig|pear|lime",
  ],
  ["Week 9: plum, fig\nlime, pear", { titles: ["Week 9: plum, fig"] }, "lime|pear"],
  ["plum,prune\nfig,figue", { wordColumn: 2, clueColumn: 1 }, "prune|figue"],
])(
  "%j, kept as text with %j, opens whole and keeps those choices",
  async (words, reading, played) => {
    const host = browser();
    await host.ok("PUT", "/api/lists/New", { words: "plum" });
    await inside(await folderOf(host), ({ store }) =>
      store.lists.keep("Old", { words, reading, language: "en" }, true),
    );
    const old = await host.get("/api/lists/Old");
    expect([old.words, old.entries.map(({ word }) => word).join("|")]).toEqual([words, played]);
  },
);

test("lists are listed with their sizes, and a renamed one keeps its link", async () => {
  const host = browser();
  expect(await host.get("/api/lists")).toEqual({ lists: [] });
  await host.ok("PUT", LIST, { table: TERM });
  await host.ok("PUT", "/api/lists/Mar", { words: "sol\nmar", language: "es" });
  const { shareUrl } = await host.ok("POST", `${LIST}/share`);
  expect(failure(await host.request("POST", `${LIST}/rename`, { name: "mar" }))).toBe(
    "409 not_now",
  );
  for (const name of ["WEEK 1", "Plums"]) await host.ok("POST", `${LIST}/rename`, { name });
  expect((await host.get("/api/lists")).lists).toEqual([
    { name: "Mar", language: "es", size: 2 },
    { name: "Plums", language: "en", size: 1, shareUrl },
  ]);
  expect((await browser().get(apiFor(shareUrl))).name).toBe("Plums");
  expect((await browser().request("POST", "/api/lists/Mar/rename", { name: "x" })).status).toBe(
    404,
  );
});

test("a list's rename has the usual limit on its body", async () => {
  const host = browser();
  await host.ok("PUT", LIST, { table: TERM });
  const body = { name: "Plums", padding: "x".repeat(10_000) };
  expect(failure(await host.request("POST", `${LIST}/rename`, body))).toBe("413 too_large");
});

test("a clue gives away none of its word's forms", async () => {
  const host = browser();
  const code = await host.create({ words: "sofa / couch - a sofa, or couch", rules: "forgiving" });
  expect((await host.do(code, "play", { name: "Ann" })).round.clue).toBe("a …, or …");
});
