import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import {
  afterOneRound,
  browser,
  DAY,
  drain,
  failure,
  folderOf,
  inside,
  letTimePass,
} from "./setup.js";
import { UnreliableKv } from "./unreliable-kv.js";

const MINUTE = 60_000;
const block = (name) =>
  `${"*".repeat(35)}\nName   won or lost   incorrect count\n${name.padEnd(7)}1             0\n`;

async function withUnreliableKv() {
  const client = browser();
  await client.get("/api/results");
  const [kv, folder] = [new UnreliableKv(), await folderOf(client)];
  await inside(folder, (instance) => {
    instance.env = { ...instance.env, RESULTS: kv };
  });
  return { client, kv, folder };
}

// KV's failures are logged, as they should be.
beforeEach(() => {
  vi.spyOn(console, "error").mockImplementation(() => {});
});

test("50 simultaneous saves survive a KV that fails for hours, then lags", async () => {
  const { client, kv, folder } = await withUnreliableKv();
  kv.state = "down";
  const players = Array.from({ length: 50 }, (_, number) => `P${number}`);
  const sessions = await Promise.all(players.map((name) => afterOneRound(name, client)));
  const downloads = await Promise.all(
    sessions.map(async ({ code }) =>
      client.get((await client.do(code, "save", { filename: "all" })).url),
    ),
  );

  const whole = await client.get("/results/all");
  expect(whole.split(/(?=\*{35})/).toSorted()).toEqual(players.map(block).toSorted());
  for (const [number, download] of downloads.entries()) {
    expect(download).toContain(block(players[number]));
    expect(whole.startsWith(download)).toBe(true);
  }

  for (const [state, step, steps] of [
    ["down", 45 * MINUTE, 12],
    ["unsure", 31 * MINUTE, 2],
    ["up", 4 * MINUTE, 15],
  ]) {
    kv.state = state;
    for (let count = 0; count < steps; count++) {
      await letTimePass(folder, step, 1);
      expect(await client.get("/results/all")).toBe(whole);
    }
  }
  await drain(folder);
  expect([...kv.values.values()].toSorted()).toEqual(players.map(block).toSorted());
  expect(kv.rewrites).toBe(0);
});

test("a block that KV cannot give is an error, never a shorter file", async () => {
  const { client, kv, folder } = await withUnreliableKv();
  for (const name of ["Ann", "Bo"])
    await client.do((await afterOneRound(name, client)).code, "save", { filename: "a" });
  await drain(folder);
  kv.state = "down";
  expect(failure(await client.request("GET", "/results/a"))).toBe("503 unavailable");
  kv.state = "up";
  kv.values.delete([...kv.values.keys()][0]);
  expect(failure(await client.request("GET", "/results/a"))).toBe("503 unavailable");
});

test("a file that is deleted and made again shows nothing old, and its old link is dead", async () => {
  const { client, kv, folder } = await withUnreliableKv();
  const old = await client.do((await afterOneRound("Old", client)).code, "save", { filename: "a" });
  await drain(folder);
  kv.state = "down";
  await client.ok("DELETE", "/api/results/a");
  await client.do((await afterOneRound("New", client)).code, "save", { filename: "a" });
  expect(await client.get("/results/a")).toBe(block("New"));
  expect(failure(await browser().request("GET", old.shareUrl))).toBe("404 not_found");
  kv.state = "up";
  await drain(folder);
  expect([...kv.values.values()]).toEqual([block("New")]);
});

test("a session goes after 90 days without play, and its file 400 days after the folder's last use", async () => {
  const { client, code } = await afterOneRound("Kept");
  await client.do(code, "save", { filename: "a" });
  const [session, folder] = [env.SESSIONS.getByName(code), await folderOf(client)];
  const status = async () => (await client.request("GET", `/api/sessions/${code}`)).status;
  const inKv = async () => {
    const values = await Promise.all(
      (await env.RESULTS.list()).keys.map(({ name }) => env.RESULTS.get(name)),
    );
    return values.includes(block("Kept"));
  };

  await letTimePass(session, 50 * DAY, 1);
  await client.playRound(code, "Bo", "z");
  await letTimePass(session, 90 * DAY - 1, 1);
  expect(await status()).toBe(200);
  await letTimePass(session, 1, 1);
  expect(await status()).toBe(404);

  await drain(folder);
  await letTimePass(folder, 2 * DAY, 1);
  expect(await inKv()).toBe(true);
  expect(await client.get("/results/a")).toBe(block("Kept"));
  await letTimePass(folder, 400 * DAY, 1);
  expect(await inKv()).toBe(true);
  await letTimePass(folder, DAY, 1);
  expect(await inKv()).toBe(false);
  expect(failure(await client.request("GET", "/results/a"))).toBe("404 not_found");
});

test("a block that KV has lost is put again", async () => {
  const { client, kv, folder } = await withUnreliableKv();
  await client.do((await afterOneRound("Ann", client)).code, "save", { filename: "a" });
  await letTimePass(folder, MINUTE, 1);
  expect(kv.values.size).toBe(1);
  kv.values.clear();
  await drain(folder);
  expect(await client.get("/results/a")).toBe(block("Ann"));
});
