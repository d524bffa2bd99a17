import { expect, test } from "vitest";
import { browser } from "./setup.js";

test("a CSV's guesses hold whole words and hints", async () => {
  const client = browser();
  const code = await client.create({ words: "eagle", rules: "forgiving" });
  await client.do(code, "play", { name: "Ann" });
  await client.guesses(code, "z");
  await client.do(code, "hint");
  await client.do(code, "solve", { word: "eagle" });
  const { url } = await client.do(code, "save", { filename: "moves.csv" });
  expect((await client.request("GET", url)).text).toMatch(/Ann,eagle,won,2,z ?\(e\) ?\[eagle\],/);
});

test("playing again goes on in the list with the same players, once however often it is asked", async () => {
  const [host, ann] = [browser(), browser()];
  const code = await host.create({ format: "race", words: "plum\nfig\npear", count: 2 });
  await ann.do(code, "play", { name: "Ann" });
  for (const type of ["deal", "deal", "end"]) await host.do(code, type);
  await expect(ann.do(code, "replay")).rejects.toThrow(/host/);
  const next = await host.do(code, "replay");
  expect((await host.do(code, "replay")).code).toBe(next.code);
  expect(next.players.map(({ name }) => name)).toEqual(["Ann"]);
  expect((await ann.get(`/api/sessions/${code}`)).next).toBe(next.code);
  await host.do(next.code, "deal");
  expect((await ann.guesses(next.code, "pear")).round.status).toBe("won");
});

async function lostRace() {
  const [host, ann] = [browser(), browser()];
  const code = await host.create({ format: "race", words: "plum\npear" });
  await ann.do(code, "play", { name: "Ann" });
  await host.do(code, "deal");
  await ann.guesses(code, "bcdfgh");
  const nextOf = async (left) => (await host.get(`/api/sessions/${left}`)).next;
  return { host, code, nextOf };
}

test("revising again takes whoever is playing by now, from the game that they have reached", async () => {
  const { host, code, nextOf } = await lostRace();
  const first = await host.do(code, "revise");
  const again = await host.do(first.code, "replay");
  const cy = browser();
  await cy.do(again.code, "play", { name: "Cy" });
  const second = await host.do(code, "revise");
  expect(await Promise.all([code, first.code, again.code].map(nextOf))).toEqual([
    first.code,
    again.code,
    second.code,
  ]);
  expect((await cy.get(`/api/sessions/${second.code}`)).you.name).toBe("Cy");

  await host.request("DELETE", `/api/sessions/${second.code}`);
  const third = await host.do(code, "revise");
  expect([third.wordCount, await nextOf(again.code)]).toEqual([1, third.code]);
});

test("a revision whose request comes again, late, leaves the newer game alone", async () => {
  const { host, code, nextOf } = await lostRace();
  const first = await host.do(code, "revise", { id: "1" });
  const second = await host.do(code, "revise", { id: "2" });
  await host.do(second.code, "deal");
  expect((await host.do(code, "revise", { id: "1" })).code).toBe(first.code);
  expect(await nextOf(second.code)).toBeUndefined();
  expect((await host.get(`/api/sessions/${second.code}`)).race.open).toBe(true);
});
