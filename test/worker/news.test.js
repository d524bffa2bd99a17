import { expect, test } from "vitest";
import { browser } from "./setup.js";

async function racing(options) {
  const [host, ann, bo] = [browser(), browser(), browser()];
  const code = await host.create({ format: "race", words: "tiger", ...options });
  await ann.do(code, "play", { name: "Ann" });
  await bo.do(code, "play", { name: "Bo" });
  await host.do(code, "deal");
  const news = (client, stamp = "none") =>
    client.request("GET", `/api/sessions/${code}/news/${stamp}`);
  return { host, ann, bo, code, news };
}

test("a pupil's wait outlasts their own and others' guesses, and ends as the word closes", async () => {
  const { host, ann, bo, code, news } = await racing();
  const waiting = news(ann, (await news(ann)).body.stamp);
  await ann.guesses(code, "t");
  await bo.guesses(code, "tiger");
  expect((await news(ann)).text).not.toContain("tiger");
  await host.do(code, "close");
  const { body, headers } = await waiting;
  expect([body.view.race.open, body.view.round.word, headers.get("Set-Cookie")]).toEqual([
    false,
    "tiger",
    null,
  ]);
});

test("the host's wait ends on a pupil's progress", async () => {
  const { host, bo, code, news } = await racing();
  const waiting = news(host, (await news(host)).body.stamp);
  await bo.guesses(code, "tiger");
  expect((await waiting).body.view.race.finished).toBe(1);
});

test("a wait ends with the refusal when its pupil is removed, or the game is deleted", async () => {
  const { host, ann, bo, code, news } = await racing();
  const stamps = [(await news(ann)).body.stamp, (await news(bo)).body.stamp];
  const waits = [news(ann, stamps[0]), news(bo, stamps[1])];
  await host.do(code, "remove", { player: 1 });
  expect((await waits[0]).body.error.code).toBe("removed");
  await host.ok("DELETE", `/api/sessions/${code}`);
  expect((await waits[1]).status).toBe(404);
});
