import { expect, test as plainTest } from "vitest";
import {
  bytesToHost,
  classCosts,
  homeworkCosts,
  rowsOfIdleCommands,
  spellingCosts,
} from "../support/costs.js";
import { serveMetered } from "../support/platform.js";
import { doHomework, school } from "../support/school.js";

/** Each test has a meter of its own, so they can run at once. */
const test = plainTest.extend("server", async ({ task: _ }, { onCleanup }) => {
  const server = await serveMetered();
  onCleanup(server.stop);
  return server;
});

test.concurrent.for([undefined, true])(
  "25 classes a day fit the free plan (with sign-in and marks: %s)",
  async (asClass, { server }) => {
    const { rounds, rowsWritten, rowsRead, requests, kvWrites, marks } = await classCosts(server, {
      asClass,
    });
    if (asClass)
      expect(marks.pupils.map(({ total }) => total)).toEqual(
        Array(30).fill({ won: 10, played: 10, set: 10 }),
      );
    expect(
      rounds.filter(({ status, incorrectCount }) => status === "won" && incorrectCount === 2),
    ).toHaveLength(300);
    expect(rowsWritten).toBeLessThanOrEqual(4000);
    expect(rowsRead).toBeLessThanOrEqual(50_000);
    expect(requests).toBeLessThanOrEqual(500);
    expect(kvWrites).toBeLessThanOrEqual(1);
  },
);

test.concurrent("an idle session hibernates through heartbeats, and play goes on in order", async ({
  server,
}) => {
  const teacher = server.client();
  const code = await teacher.create({ format: "race", rules: "classic", words: "programming" });
  const [host, ann] = [await teacher.socket(code), await server.client().socket(code)];
  await ann.send({ type: "play", name: "Ann" });
  await host.send({ type: "deal" });
  await ann.send({ type: "guess", letter: "z", id: "before" });
  const pongs = () => ann.texts.filter((text) => text === "pong").length;
  const heartbeat = () => {
    const before = pongs();
    ann.raw.send("ping");
    return ann.until(() => pongs() > before);
  };
  expect(await server.hibernates(code, heartbeat)).toBe(true);

  const asleep = await server.counts();
  const seen = ann.frames.length;
  const burst = [
    { letter: "z", id: "before" },
    ...[..."pro gamin"].map((letter) => ({ letter, id: letter })),
  ];
  await Promise.all(burst.map((guess) => ann.send({ type: "guess", ...guess })));
  expect(ann.frames.slice(seen).map(({ id }) => id)).toEqual(burst.map(({ id }) => id));
  expect(ann.view.round).toMatchObject({ status: "won", letters: [..."zprogamin"] });
  await host.until(({ view }) => view.race.board.word === "programming");

  const awake = await server.counts();
  // A row for each of eight guesses, and one for closing the word, whose only round waits in its player.
  expect(awake.rowsWritten - asleep.rowsWritten).toBeLessThanOrEqual(9);
});

test.concurrent("a class's homework fits the same budget of rows", async ({ server }) => {
  expect((await homeworkCosts(server)).rowsWritten).toBeLessThanOrEqual(4000);
});

test.concurrent("100 classes' spelling homework a day fits the free plan", async ({ server }) => {
  const { rowsWritten, marks } = await spellingCosts(server);
  expect(marks.pupils.map(({ spellingTotal }) => spellingTotal.won)).toEqual(Array(30).fill(7));
  expect(rowsWritten).toBeLessThanOrEqual(900);
});

test.concurrent("a session hibernates while requests wait for its news", async ({ server }) => {
  const [teacher, pupil] = [server.client(), server.client()];
  const code = await teacher.create({ format: "race" });
  await pupil.do(code, "play", { name: "Ann" });
  const dealt = async (stamp) => {
    const news = await pupil.get(`/api/sessions/${code}/news/${stamp}`);
    return news.view.round ?? dealt(news.stamp);
  };
  const waiting = dealt("none");
  expect(await server.hibernates(code)).toBe(true);
  await teacher.do(code, "deal");
  expect((await waiting).number).toBe(1);
});

test.concurrent("the meter that these ceilings rest on sees a guess", async ({ server }) => {
  const client = server.client();
  const code = await client.create();
  await client.do(code, "play", { name: "Ann" });
  const before = await server.counts();
  await client.guesses(code, "z");
  const after = await server.counts();
  for (const count of ["requests", "rowsWritten"]) expect(after[count]).not.toBe(before[count]);
});

test.concurrent("a command that changes nothing writes no row", async ({ server }) => {
  expect(await rowsOfIdleCommands(server)).toEqual({ turns: 0, race: 0, homework: 0, teams: 0 });
});

test.concurrent("an update to the host of 500 is at most twice that to the host of 50", async ({
  server,
}) => {
  expect(await bytesToHost(server, 500)).toBeLessThanOrEqual(2 * (await bytesToHost(server, 50)));
});

test.concurrent("no chain of calls between objects grows with use", async ({ server }) => {
  const made = await school(server.client, ["Ann", "Bo"]);
  const pupils = [await made.signIn("Ann"), await made.signIn("Bo")];
  for (let lesson = 1; lesson <= 45; lesson++) {
    const code = await made.host({ words: "ox\nemu" });
    const sockets = await Promise.all(pupils.map((pupil) => pupil.socket(code)));
    await Promise.all(sockets.map((socket) => socket.send({ type: "play" })));
    await made.teacher.do(code, "deal");
    await sockets[0].send({ type: "guess", letter: "o" });
    if (lesson % 15 > 0) continue;
    await made.change("rename", { name: `Class ${lesson}` });
    await pupils[1].ok("POST", `${made.path}/sign-out`);
    await made.signIn("Bo", pupils[1]);
    await made.marks();
  }
  await made.teacher.ok("DELETE", made.path);
  expect((await server.counts()).deepest).toBeLessThanOrEqual(8);
});

test.concurrent("a pupil's page asks no other pupil's practice", async ({ server }) => {
  const names = ["Ann", "Bo", "Cy", "Di"];
  const made = await school(server.client, names);
  const code = await made.host({ format: "homework", words: "ox" });
  const pupils = await Promise.all(names.map((name) => made.signIn(name)));
  for (const pupil of pupils) await doHomework(pupil, code, "");
  await made.marks();
  for (const pupil of pupils) await pupil.ok("POST", `${made.path}/practice`);
  const before = await server.counts();
  await pupils[0].get(made.path);
  // Her browser, the class, and her own practice.
  expect((await server.counts()).objectCalls - before.objectCalls).toBe(3);
});
