// Whole lessons of random steps, on real objects. After each step every score must agree, and an open
// word must wait for exactly those who can play it.

import Papa from "papaparse";
import { expect, test } from "vitest";
import { seededRandom } from "../rules/table.js";
import { school } from "../support/school.js";
import { browser } from "./setup.js";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const ENTRIES = ["ab", "ba", "ab", "ac", "ca"].map((word) => ({ word }));
const WEIGHTS = {
  guess: 26,
  arrive: 8,
  deal: 7,
  skip: 2,
  leave: 2,
  remove: 2,
  merge: 2,
  lock: 1,
  close: 1,
  again: 3,
  sequel: 1,
};
const STEPS = Object.entries(WEIGHTS).flatMap(([step, weight]) => Array(weight).fill(step));

async function lesson(format, inClass, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const teacher = browser();
  const made = inClass && (await school(browser, NAMES, { teacher }));
  const devices = [browser(), browser(), browser()];
  const options = { format, entries: ENTRIES, maxGuesses: 2, class: made?.code };
  let code = await teacher.create(options);
  let played = 0;
  /** The rules may refuse a step, but nothing may break. */
  const attempt = async (client, type, fields) => {
    const { status, body } = await client.try(code, type, fields);
    expect(status).toBeLessThan(500);
    return status < 400 && body;
  };
  const anyPlayer = async () => pick((await teacher.view(code)).players)?.id;
  const steps = {
    async arrive(device) {
      const name = pick(NAMES);
      if (made) await made.signIn(name, device);
      await attempt(device, "play", { name });
    },
    guess: (device) => attempt(device, "guess", { letter: pick([..."aabbcyz"]) }),
    skip: (device) => attempt(device, "skip"),
    leave: (device) =>
      made ? device.ok("POST", `${made.path}/sign-out`) : attempt(device, "leave"),
    deal: async (device) =>
      format === "race"
        ? attempt(teacher, "deal")
        : attempt(device, "play", { name: (await device.view(code)).you?.name }),
    again: (device) => attempt(device, "again", { missed: random() < 0.5 }),
    close: () => attempt(teacher, "close"),
    remove: async () => attempt(teacher, "remove", { player: await anyPlayer(), block: false }),
    merge: async () =>
      attempt(teacher, "merge", { player: await anyPlayer(), into: await anyPlayer() }),
    lock: () => attempt(teacher, "lock", { locked: random() < 0.4 }),
    async sequel() {
      const next = await attempt(teacher, pick(["replay", "revise"]));
      if (!next) return;
      played += (await check()).length;
      code = next.code;
      // As the pages do on following.
      for (const device of made ? devices : []) await attempt(device, "play");
    },
  };

  const countsOf = (rows) =>
    Object.fromEntries(
      rows
        .filter(({ played }) => played > 0)
        .map(({ name, won, played }) => [name, `${won} of ${played}`]),
    );

  async function check() {
    const [host, report, { rounds }, ...views] = await Promise.all([
      teacher.view(code),
      teacher.get(`/api/sessions/${code}/report`),
      teacher.get(`/api/sessions/${code}/results/after/0`),
      ...devices.map((device) => device.view(code)),
    ]);
    const firsts = [
      ...new Map(
        rounds.toReversed().map((round) => [`${round.player} ${round.place}`, round]),
      ).values(),
    ];
    const fromTable = Object.entries(Object.groupBy(firsts, ({ name }) => name)).map(
      ([name, own]) => ({
        name,
        won: own.filter(({ status }) => status === "won").length,
        played: own.length,
      }),
    );
    const expected = countsOf(fromTable);
    const wonBy = (name) => fromTable.find((each) => each.name === name)?.won ?? 0;
    expect(countsOf(report.pupils)).toEqual(expected);
    if (made) {
      const fromMarks = async () => {
        const { games, pupils } = await made.marks();
        const column = games.findIndex((game) => game.code === code);
        return countsOf(pupils.map(({ name, marks }) => ({ name, ...marks[column] })));
      };
      await expect.poll(fromMarks, { interval: 5 }).toEqual(expected);
    }
    for (const { name, score } of format === "homework" ? host.players : [])
      expect(score).toBe(wonBy(name));
    for (const { name, won } of host.race?.leaders ?? host.turns?.scores ?? [])
      expect(won).toBe(wonBy(name));
    if (!host.race) return rounds;

    const able = new Set(
      views.filter(({ round }) => round?.status === "playing").map(({ you }) => you.id),
    );
    if (host.race.open) {
      expect(host.race.players - host.race.finished).toBe(able.size);
      if (views.some(({ you }) => you)) expect(able.size).toBeGreaterThan(0);
    } else for (const { you } of views) if (you) expect(you.won).toBe(wonBy(you.name));
    return rounds;
  }

  for (let step = 0; step < 70; step++) {
    await steps[step < 3 ? "arrive" : pick(STEPS)](step < 3 ? devices[step] : pick(devices));
    await check();
  }
  const rounds = await check();
  if (rounds.length > 0) {
    const file = await teacher.get((await teacher.do(code, "save", { filename: "all.csv" })).url);
    const saved = Papa.parse(file, { header: true, skipEmptyLines: true }).data;
    expect(saved.map(({ name, word, result }) => [name, word, result])).toEqual(
      rounds.map(({ name, word, status }) => [name, word, status]),
    );
  }
  return played + rounds.length;
}

test.each([
  ["race", true, 3],
  ["race", false, 3],
  ["homework", true, 1],
  ["homework", false, 1],
  ["turns", false, 1],
])(
  "in random lessons of %s (in a class: %s), scores agree and nobody waits in vain",
  async (format, inClass, count) => {
    const random = seededRandom(format.length + Number(inClass));
    let rounds = 0;
    for (let done = 0; done < count; done++) rounds += await lesson(format, inClass, random);
    expect(rounds).toBeGreaterThan(count);
  },
);
