import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serveWorker, wrappedGame } from "../support/platform.js";
import { school } from "../support/school.js";
import { median, ms, ratio, samples, seat } from "./tools.js";

const BUDGET_MS = 10;
const HEADERS = {
  "Accept-Encoding": "identity",
  "User-Agent": "Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X) Version/15.6 Mobile Safari/604.1",
  Replay: "yes",
};
const WORDS = readFileSync("words.txt", "utf8").trim().split("\n");

const phrase = (number) =>
  `${WORDS[number % WORDS.length]} ${WORDS[Math.floor(number / WORDS.length)]}`;
const listOf = (count, line) =>
  Array.from({ length: count }, (_, number) => line(number)).join("\n");

/** Linux's own account of the newest workerd that a launcher, or else this process, has started. */
function workerdOf({ child = process }) {
  const pid = Number(execFileSync("pgrep", ["-n", "-P", `${child.pid}`, "workerd"]));
  return {
    cpuMs: () => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6,
  };
}

/** Median CPU of one request: the worker, the objects, SQLite and the local HTTP server together. */
async function cpuOf(game, request) {
  const workerd = workerdOf(game);
  // The alarm that puts earlier saves in KV is an invocation of its own.
  await sleep(2000);
  const used = await samples(21, async (index) => {
    const before = workerd.cpuMs();
    await request(index);
    return workerd.cpuMs() - before;
  });
  return median(used);
}

/** Homework stores a row for each round, which is the dearest to read. */
async function homeworkOf(game, rounds) {
  const teacher = game.client();
  const code = await teacher.create({
    format: "homework",
    words: listOf(100, (n) => `${WORDS[n]} - clue number ${n}`),
    maxGuesses: 6,
  });
  await samples(rounds / 100, async (number) => {
    const pupil = await seat(game, code);
    const word = [
      { type: "play", name: `Pupil ${number}` },
      { type: "guess", letter: "e" },
    ];
    await samples(100, () =>
      Promise.all([...word, { type: "guess", letter: "x" }, { type: "skip" }].map(pupil.send)),
    );
    pupil.close();
  });
  teacher.headers = HEADERS;
  return {
    report: await cpuOf(game, () => teacher.get(`/api/sessions/${code}/report`)),
    "text save": await cpuOf(game, (at) => teacher.do(code, "save", { filename: `${at}.txt` })),
    "CSV save": await cpuOf(game, (at) => teacher.do(code, "save", { filename: `${at}.csv` })),
    download: await cpuOf(game, () => teacher.get("/results/0.csv")),
  };
}

function keepingList(game) {
  const client = Object.assign(game.client(), { headers: HEADERS });
  const words = listOf(
    1000,
    (number) => `${number + 1}. ${phrase(number)} - the clue, which goes with line ${number}`,
  );
  return cpuOf(game, () => client.ok("PUT", "/api/lists/big", { words }));
}

/** The set-homework of a whole year of the scheme, as the page sends it. */
async function settingYear(game) {
  const groups = ["easier", "core", "harder"];
  const { teacher, change } = await school(
    game.client,
    groups.map((group) => ({ name: group, group })),
  );
  const { entries, units } = await teacher.get("/api/schemes/en-year-6");
  const weeks = units.map(({ name, rule }) => ({
    title: name,
    parts: groups.map((group) => ({
      group,
      rule,
      entries: entries.flatMap(({ word, clue, ...each }) =>
        each.unit === name && each.group === group ? { word, clue } : [],
      ),
    })),
  }));
  teacher.headers = HEADERS;
  return cpuOf(game, () =>
    change("set-homework", { id: "year", options: { rules: "spelling" }, weeks }),
  );
}

async function answersTo(...request) {
  const server = await serveWorker(wrappedGame("test/bench/replay.js"));
  await server.client(HEADERS).request(...request);
  return server.client().get("/api/answers").finally(server.stop);
}

/** On a new workerd each time, where no object is called. */
export async function firstRequestRows() {
  const rows = [];
  for (const [what, method, path, body] of [
    ["the home page", "GET", "/"],
    ["a year of the scheme", "GET", "/api/schemes/en-year-6"],
    ["today's word", "POST", "/api/daily", { date: new Date().toISOString().slice(0, 10) }],
  ]) {
    const ANSWERS = await answersTo(method, path, body);
    const runs = await samples(7, async () => {
      const server = await serveWorker(
        wrappedGame("test/bench/replay.js", { NO_RATE_LIMIT: true, ANSWERS }),
      );
      const [workerd, client] = [workerdOf({}), server.client(HEADERS)];
      // A file, which the Worker is not asked for, takes workerd's own first costs.
      await client.request("GET", "/robots.txt");
      await sleep(500);
      const used = await samples(21, async () => {
        const before = workerd.cpuMs();
        await client.ok(method, path, body);
        return workerd.cpuMs() - before;
      });
      await server.stop();
      return [used[0], median(used)];
    });
    const [first, warm] = [0, 1].map((at) => median(runs.map((run) => run[at])));
    rows.push([
      `CPU of a first request: ${what}`,
      `${ms(first)}; ${ms(warm)} when warm`,
      "7 ms",
      first <= 7,
    ]);
  }
  return rows;
}

export async function bulkRows({ game }) {
  const alone = await serveWorker(wrappedGame("test/bench/replay.js"));
  const own = { list: await keepingList(alone), ...(await homeworkOf(alone, 20_000)) };
  const year = await settingYear(alone);
  await alone.stop();
  const list = await keepingList(game);
  const [tenth, most] = [await homeworkOf(game, 2000), await homeworkOf(game, 20_000)];
  return [
    ["The Worker's CPU to set a year to three groups", ms(year), "5 ms", year <= 5],
    [
      "CPU to read and keep a 1,000-entry list",
      `${ms(own.list)} in the Worker, ${ms(list)} in all`,
      "10 ms",
      own.list <= BUDGET_MS,
    ],
    ...Object.keys(most).map((job) => [
      `CPU of a ${job} of 20,000 rounds`,
      `${ms(own[job])} in the Worker, ${ms(most[job])} in all, ${ratio(most[job], tenth[job])} that of 2,000`,
      "10 ms; 10x",
      own[job] <= BUDGET_MS && most[job] <= 10 * tenth[job],
    ]),
  ];
}
