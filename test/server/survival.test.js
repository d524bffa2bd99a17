import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../rules/table.js";
import { launch } from "../support/launcher.js";
import { school } from "../support/school.js";

// Under classic rules a miss that counted twice would show.
const SCRIPT = ["play", "z", "a", "z", "b", "c", "save"];

/** Plays and saves until the server dies. An unanswered command is sent again, under the same id. */
async function keepPlaying(player) {
  const { client, code } = player;
  const socket = player.bySocket && (await client.socket(code));
  for (;;) {
    const step = SCRIPT[player.answered % SCRIPT.length];
    const id = `step-${player.answered}`;
    const round = Math.floor(player.answered / SCRIPT.length);
    const command = {
      id,
      type: step.length > 1 ? step : "guess",
      letter: step,
      name: "Ann",
      filename: `f${Math.floor(round / 400)}`,
    };
    if (socket && step !== "save") {
      const { closed, error } = await socket.send(command);
      if (closed) return;
      expect(error).toBeUndefined();
    } else {
      expect((await client.try(code, command.type, command)).status).toBe(200);
    }
    player.answered += 1;
  }
}

async function savedRounds(client) {
  const { files } = await client.get("/api/results");
  const texts = await Promise.all(files.map(({ url }) => client.get(url)));
  return texts.join("").match(/^Ann .*/gm) ?? [];
}

test("20 kills during play and saves lose nothing that was answered, and count nothing twice", async () => {
  let server = await launch(["--no-rate-limit"]);
  onTestFinished(() => server.stop());
  const players = [];
  for (const bySocket of [true, true, false]) {
    const client = server.client();
    players.push({ client, code: await client.create({ words: "abc" }), bySocket, answered: 0 });
  }

  const random = seededRandom(20);
  for (let kill = 0; kill < 20; kill++) {
    const before = players.map(({ answered }) => answered);
    const playing = Promise.allSettled(players.map(keepPlaying));
    await expect
      .poll(() => players.every(({ answered }, at) => answered > before[at] + 3), {
        timeout: 20_000,
      })
      .toBe(true);
    await sleep(random() * 60);
    await server.kill();
    expect((await playing).filter(({ reason }) => reason?.name === "AssertionError")).toEqual([]);
    server = await server.restart();

    for (const { client, code, answered } of players) {
      const { round } = await client.view(code);
      const saved = await savedRounds(client);
      // The one command that was in flight may have been stored, or not.
      const stored =
        (round.number - 1) * SCRIPT.length +
        1 +
        round.letters.length +
        (saved.length === round.number);
      expect([answered, answered + 1]).toContain(stored);
      expect(round.letters).toEqual(SCRIPT.slice(1, 1 + round.letters.length));
      expect(saved).toEqual(
        Array(Math.floor(stored / SCRIPT.length)).fill("Ann    1             2"),
      );
    }
  }
});

test("marks reach the class once each through 10 kills", async () => {
  let server = await launch(["--no-rate-limit"]);
  onTestFinished(() => server.stop());
  const { signIn, host, marks } = await school(server.client, ["Ann", "Bo"]);
  const words = Array.from({ length: 1000 }, (_, number) => `a ${number}`).join("\n");
  const code = await host({ format: "homework", words, reading: { separates: "nothing" } });
  const pupils = [await signIn("Ann"), await signIn("Bo")].map((client) => ({
    client,
    answered: 0,
  }));
  const step = async (pupil) => {
    const type = pupil.answered % 2 ? "guess" : "play";
    await pupil.client.do(code, type, { id: `${pupil.answered}`, letter: "a" });
    pupil.answered += 1;
  };
  const untilKilled = async (work) => {
    for (;;) await work();
  };
  const random = seededRandom(10);
  for (let kill = 0; kill < 10; kill++) {
    const before = pupils[0].answered;
    const busy = Promise.allSettled(
      [marks, ...pupils.map((pupil) => () => step(pupil))].map(untilKilled),
    );
    await expect.poll(() => pupils[0].answered, { timeout: 20_000 }).toBeGreaterThan(before + 3);
    await sleep(random() * 60);
    await server.kill();
    await busy;
    server = await server.restart();
  }
  for (const pupil of pupils) await step(pupil);
  const expected = pupils.map(({ answered }) => [
    { won: answered >> 1, played: answered >> 1, set: 1000 },
  ]);
  await expect
    .poll(async () => (await marks()).pupils.map((pupil) => pupil.marks), { timeout: 5_000 })
    .toEqual(expected);
});
