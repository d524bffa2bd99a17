// The counts that the benchmark prints and the tests hold to their targets.

import { setTimeout as sleep } from "node:timers/promises";
import { school } from "./school.js";

export const PUPILS = 30;
export const WORDS =
  "blackouts chemistry dangerous education flowchart hamstring juxtapose lifeguard nightmare pneumatic".split(
    " ",
  );

/** Eleven guesses: two misses, and the word's nine letters. */
export const guessesFor = (word) => `qz${word}`;

const since = (before, after) =>
  Object.fromEntries(Object.entries(after).map(([name, count]) => [name, count - before[name]]));

/** A class of 30 plays 10 words at 11 guesses each, hibernates once, and is saved and reported.
 * `asClass` adds making the class, signing everyone in and reading the marks. */
export async function classCosts(server, { asClass } = {}) {
  const before = await server.counts();
  const teacher = server.client();
  await teacher.get("/api/browser");
  const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
  const made = asClass && (await school(server.client, names, { teacher }));
  const code = await teacher.create({ format: "race", words: WORDS.join("\n"), class: made?.code });
  const arrive = async (client) => {
    await client.get(`/s/${code}`);
    await client.view(code);
    return client.socket(code);
  };
  const host = await arrive(teacher);
  await teacher.get("/api/origin");
  const pupils = await Promise.all(
    names.map(async (name) => arrive(made ? await made.signIn(name) : server.client())),
  );
  await Promise.all(
    pupils.map((pupil, number) => pupil.send({ type: "play", name: names[number] })),
  );
  let hibernated;
  for (const [index, word] of WORDS.entries()) {
    if (index === 5) hibernated = await server.hibernates(code);
    await host.send({ type: "deal" });
    for (const letter of guessesFor(word))
      await Promise.all(pupils.map((pupil) => pupil.send({ type: "guess", letter })));
  }
  await teacher.get(`/api/sessions/${code}/report`);
  const rounds = await teacher.results(code);
  await teacher.get((await teacher.do(code, "save", { filename: "class.csv" })).url);
  while ((await server.counts()).kvWrites === before.kvWrites) await sleep(50);
  const marks = await made?.marks();
  for (const socket of [host, ...pupils]) socket.raw.terminate();
  return { ...since(before, await server.counts()), rounds, hibernated, marks };
}

/** The same class and words as homework. */
export async function homeworkCosts(server) {
  const before = await server.counts();
  const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
  const { host, signIn, marks } = await school(server.client, names);
  const code = await host({ format: "homework", words: WORDS.join("\n") });
  for (const name of names) {
    const pupil = await (await signIn(name)).socket(code);
    for (const [at, word] of WORDS.entries()) {
      await pupil.send({ type: "play", peek: true });
      for (const letter of guessesFor(word))
        await pupil.send({ type: "guess", letter, round: at + 1 });
    }
    pupil.raw.terminate();
  }
  await marks();
  return since(before, await server.counts());
}

/** The same as spelling homework, over sockets. Each word is told twice, and three in ten take three tries. */
export async function spellingCosts(server) {
  const before = await server.counts();
  const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
  const { host, signIn, marks } = await school(server.client, names);
  const code = await host({ format: "homework", rules: "spelling", words: WORDS.join("\n") });
  for (const name of names) {
    const pupil = await (await signIn(name)).socket(code);
    for (const [at, word] of WORDS.entries()) {
      await pupil.send({ type: "play", peek: true });
      const round = at + 1;
      for (const type of ["tell", "tell"]) await pupil.send({ type, round });
      for (const typed of at < 3 ? [`${word}e`, `e${word}`, word] : [word])
        await pupil.send({ type: "solve", word: typed, round });
    }
    pupil.raw.terminate();
  }
  const read = await marks();
  return { ...since(before, await server.counts()), marks: read };
}

/** By format: rows written by slips, a second join, and locking what is unlocked, with and without an id. */
export async function rowsOfIdleCommands(server) {
  const rows = {};
  for (const format of ["turns", "race", "homework", "teams"]) {
    const host = server.client();
    const code = await host.create({ format, rules: "forgiving", words: "tiger" });
    const join = format === "teams" ? [] : [["play", { name: "Ann" }]];
    const deal = ["race", "teams"].includes(format) ? [["deal"]] : [];
    for (const command of [
      ...join,
      ...deal,
      ["guess", { letter: "t" }],
      ["solve", { word: "tuber" }],
    ])
      await host.do(code, ...command);
    const before = await server.counts();
    const idle = [
      ...join,
      ["guess", { letter: "t" }],
      ["guess", { letter: "7" }],
      ["solve", { word: "tuber" }],
      ["lock", { locked: false }],
    ];
    for (const [at, [type, fields]] of idle.entries())
      for (const id of [undefined, `idle ${at}`]) await host.do(code, type, { ...fields, id });
    rows[format] = since(before, await server.counts()).rowsWritten;
  }
  return rows;
}

/** The frame that tells a race's host that one player has finished. */
export async function bytesToHost(server, size) {
  const teacher = server.client();
  const code = await teacher.create({ format: "race", words: "a" });
  const players = Array.from({ length: size }, () => server.client());
  for (const [at, player] of players.entries())
    await player.do(code, "play", { name: `Pupil ${at}` });
  await teacher.do(code, "deal");
  const host = await teacher.socket(code);
  await players[0].guesses(code, "a");
  await host.until(({ view }) => view.race.finished === 1);
  host.raw.terminate();
  return Buffer.byteLength(host.texts.at(-1));
}
