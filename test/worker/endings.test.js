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

test("revising again takes the players on from the game that the first time made", async () => {
  const [host, ann] = [browser(), browser()];
  const code = await host.create({ format: "race", words: "plum" });
  await ann.do(code, "play", { name: "Ann" });
  await host.do(code, "deal");
  await ann.guesses(code, "abcdef");
  const first = await host.do(code, "revise");
  const second = await host.do(code, "revise");
  for (const left of [code, first.code])
    expect((await ann.get(`/api/sessions/${left}`)).next).toBe(second.code);

  await host.request("DELETE", `/api/sessions/${second.code}`);
  expect((await host.do(code, "revise")).wordCount).toBe(1);
});
