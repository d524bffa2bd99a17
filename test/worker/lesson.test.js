import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { browser, failure, inside } from "./setup.js";

const WORDS = ["badger", "falcon", "turnip", "walrus", "magnet"];
const MISSES = "zqxjkv";

test("a host and 30 players race five words over sockets", async () => {
  const teacher = browser();
  const code = await teacher.create({ format: "race", words: WORDS.join("\n") });
  const host = await teacher.socket(code);
  const sockets = [host];
  const join = async (typed, number) => {
    const client = browser();
    const socket = await client.socket(code);
    sockets.push(socket);
    const { view } = await socket.send({ type: "play", name: typed });
    return { client, socket, number, name: view.you.name };
  };
  const pupils = [];
  for (let number = 0; number < 29; number++)
    pupils.push(await join(number < 2 ? "Mia" : `Pupil ${number}`, number));
  expect(pupils[1].name).toBe("Mia (2)");

  const expected = [];
  for (const [index, word] of WORDS.entries()) {
    await host.send({ type: "deal", round: index });
    if (index === 1) pupils.push(await join("Latecomer", 29));
    if (index === 2) {
      const [removed] = pupils.splice(5, 1);
      await host.send({ type: "remove", player: 6 });
      await removed.socket.until(({ closeCode }) => closeCode);
      expect(failure(await removed.client.try(code, "play", { name: "Again" }))).toBe(
        "403 removed",
      );
    }

    const winners = new Set();
    const play = async (pupil) => {
      const misses = (pupil.number + index) % 7;
      const letters = MISSES.slice(0, misses) + (misses < 6 ? word : "");
      for (const [at, letter] of [...letters].entries()) {
        const guess = { type: "guess", id: `${index}-${at}`, letter, round: index + 1 };
        expect((await pupil.socket.send(guess)).view.round.letters).toHaveLength(at + 1);
        if (index !== 3 || pupil.number !== 9 || at !== 2) continue;
        pupil.socket.close();
        pupil.socket = await pupil.client.socket(code);
        sockets.push(pupil.socket);
        await pupil.socket.send(guess);
      }
      if (misses < 6) winners.add(pupil.client).add(pupil.socket);
      expected.push(`${pupil.name} ${word} ${misses < 6 ? "won" : "lost"} ${misses}`);
    };
    await Promise.all(pupils.slice(1).map(play));

    // One pupil has yet to play, so the word is open.
    await host.until(({ view }) => view.race.finished === pupils.length - 1);
    const clients = [teacher, ...pupils.map(({ client }) => client)];
    await Promise.all(clients.flatMap((client) => [client.view(code), client.results(code)]));
    await teacher.get(`/api/sessions/${code}/report`);
    for (const each of [...sockets, ...clients]) {
      const heard = (each.texts ?? each.answers).join();
      for (const secret of WORDS.slice(winners.has(each) ? index + 1 : index))
        expect(heard).not.toContain(secret);
    }
    await play(pupils[0]);
    await Promise.all(
      [host, ...pupils.map(({ socket }) => socket)].map((each) =>
        each.until(({ view }) => view.race.board.word === word),
      ),
    );
  }

  const results = (await teacher.results(code)).map(
    (r) => `${r.name} ${r.word} ${r.status} ${r.incorrectCount}`,
  );
  expect(results.toSorted()).toEqual(expected.toSorted());
  expect(results).toHaveLength(29 + 30 + 29 * 3);
  expect(host.texts.join()).not.toMatch(/"letters":\["/);
  expect(pupils[3].socket.texts.join()).not.toMatch(/Mia|Latecomer/);
  expect(host.view.listUsedUp).toBe(true);

  expect(failure(await pupils[0].client.try(code, "save", { filename: "x" }))).toBe("403 not_host");
});

test("a guess in a race sends nothing to other players unless their view changes", async () => {
  const teacher = browser();
  const code = await teacher.create({ format: "race", words: "programming" });
  const [host, ann, bo] = await Promise.all(
    [teacher, browser(), browser()].map((each) => each.socket(code)),
  );
  await ann.send({ type: "play", name: "Ann" });
  await bo.send({ type: "play", name: "Bo" });
  await host.send({ type: "deal" });
  await bo.until(({ view }) => view.round);
  const [hostFrames, boFrames] = [host.texts.length, bo.texts.length];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await Promise.all([..."progami"].map((letter) => ann.send({ type: "guess", letter })));
  await inside(env.SESSIONS.getByName(code), () => void vi.advanceTimersByTime(250));
  await host.until(({ view }) => view.race.progress === 45);
  expect(host.texts.length - hostFrames).toBe(1);
  expect(bo.texts).toHaveLength(boFrames);
});

test("the report is the host's, and starts a new game from the missed words", async () => {
  const [teacher, pupil] = [browser(), browser()];
  const code = await teacher.create({
    format: "homework",
    language: "es",
    words: "sol - sun\nniño - boy, child",
    maxGuesses: 1,
  });
  await pupil.playRound(code, "Ana", "sol");
  expect(failure(await teacher.try(code, "revise"))).toBe("409 not_now");
  await pupil.playRound(code, "Ana", "z");
  expect(failure(await pupil.request("GET", `/api/sessions/${code}/report`))).toBe("403 not_host");
  expect(failure(await pupil.try(code, "revise"))).toBe("403 not_host");
  expect((await pupil.results(code)).map(({ clue }) => clue)).toEqual(["sun", "boy, child"]);

  const again = await teacher.do(code, "revise");
  expect(again).toMatchObject({ format: "homework", language: "es", wordCount: 1, isHost: true });
  expect((await pupil.do(again.code, "play", { name: "Ana" })).round.clue).toBe("boy, child");
});

test("a game of the missed words brings the players along, and keeps the removed out", async () => {
  const [teacher, ann, rude] = [browser(), browser(), browser()];
  const code = await teacher.create({ format: "race", words: "ox" });
  await ann.do(code, "play", { name: "Ann" });
  await rude.do(code, "play", { name: "Rude" });
  await teacher.do(code, "remove", { player: 2 });
  await teacher.do(code, "deal");
  await ann.do(code, "skip");
  const again = await teacher.do(code, "revise");
  expect(again.players).toMatchObject([{ name: "Ann" }]);
  expect([(await ann.view(code)).next, (await browser().view(code)).next]).toEqual([
    again.code,
    again.code,
  ]);
  await teacher.do(again.code, "deal");
  expect((await ann.guesses(again.code, "ox")).you).toMatchObject({ name: "Ann", won: 1 });
  expect(failure(await rude.try(again.code, "play", { name: "Nice" }))).toBe("403 removed");
  expect((await teacher.get(`/api/sessions/${again.code}/report`)).pupils).toMatchObject([
    { won: 1, played: 1 },
  ]);
});
