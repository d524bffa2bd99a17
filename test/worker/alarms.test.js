import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import {
  afterOneRound,
  contentsOf,
  DAY,
  drain,
  failure,
  folderOf,
  inside,
  travel,
} from "./setup.js";

beforeEach(() => {
  vi.spyOn(console, "error").mockImplementation(() => {});
});

const alarmOf = (stub) => runInDurableObject(stub, (_, { storage }) => storage.getAlarm());

/** Refuses reads and writes, as Cloudflare does once the day's rows are spent. Gives the way to end that. */
async function spendRows(stub, { alarmsToo }) {
  const spies = await runInDurableObject(stub, (_, { storage }) => {
    const refuse = () => {
      throw new Error("Exceeded allowed rows written");
    };
    return [
      vi.spyOn(storage.sql, "exec").mockImplementation(refuse),
      vi.spyOn(storage, "deleteAll").mockImplementation(refuse),
      ...(alarmsToo ? [vi.spyOn(storage, "setAlarm").mockImplementation(refuse)] : []),
    ];
  });
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

/** As the platform does once its tries have failed. */
function ringAndDrop(stub) {
  return runInDurableObject(stub, async (object, { storage }) => {
    await storage.deleteAlarm();
    await expect(object.alarm()).rejects.toThrow("Exceeded");
  });
}

test("a session's expiry rings just after midnight UTC, when the day's rows are fresh", async () => {
  const at = await alarmOf(env.SESSIONS.getByName((await afterOneRound()).code));
  expect(at % DAY).toBeLessThan(10 * 60_000);
  expect((at - Date.now()) / DAY).toSatisfy((days) => days > 90 && days < 91.01);
});

test("an alarm whose work fails rings again", async () => {
  const { client, code } = await afterOneRound();
  await client.do(code, "save", { filename: "a" });
  const folder = await folderOf(client);
  const renew = await spendRows(folder, { alarmsToo: false });
  travel(DAY);
  await runDurableObjectAlarm(folder);
  expect(await alarmOf(folder)).toBeGreaterThan(Date.now());
  renew();
  await drain(folder);
});

test("with no rows left a download says so, and the next use brings a dropped alarm back", async () => {
  const { client, code } = await afterOneRound();
  const { url, shareUrl } = await client.do(code, "save", { filename: "a" });
  const folder = await folderOf(client);
  const renew = await spendRows(folder, { alarmsToo: true });
  travel(2 * DAY);
  await ringAndDrop(folder);
  for (const path of [url, shareUrl, "/api/results"])
    expect((await client.request("GET", path)).body.error.key).toBe("allowanceSpent");
  expect(await alarmOf(folder)).toBeNull();
  renew();
  expect(await client.get(url)).toContain("Ann");
  await drain(folder);
});

test("a session whose alarm was dropped is gone on time, and erased at the next request", async () => {
  const { client, code } = await afterOneRound();
  const session = env.SESSIONS.getByName(code);
  const renew = await spendRows(session, { alarmsToo: true });
  travel(92 * DAY);
  await ringAndDrop(session);
  renew();
  await inside(session, (object) => {
    object.live.loaded = undefined;
  });
  expect(failure(await client.request("GET", `/api/sessions/${code}/results`))).toBe(
    "404 not_found",
  );
  expect(await runDurableObjectAlarm(session)).toBe(true);
  expect(await contentsOf(session)).toEqual({});
});
