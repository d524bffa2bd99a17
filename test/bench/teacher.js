import { readFileSync } from "node:fs";
import { school } from "../support/school.js";
import { median, ms, ratio, samples, timed, times } from "./tools.js";

const WORDS = readFileSync("words.txt", "utf8").trim().split("\n");
const GROUPS = ["Owls", "Larks", "Wrens"];
const PUPILS = Array.from({ length: 30 }, (_, at) => ({
  name: `Pupil ${at}`,
  group: GROUPS[at % 3],
}));

const weeksOf = (count) =>
  Array.from({ length: count }, (_, week) => ({
    title: `Week ${week + 1}`,
    parts: GROUPS.map((group, at) => ({
      group,
      entries: WORDS.slice((week * 3 + at) * 10)
        .slice(0, 10)
        .map((word) => ({ word })),
    })),
  }));

async function fiveClasses(server) {
  const teacher = server.client();
  return samples(5, (at) => school(server.client, PUPILS, { teacher, name: `Class ${at}` }));
}

async function termOverHttp(server, weeks) {
  const classes = await fiveClasses(server);
  const body = { id: "term", options: { rules: "spelling" }, weeks: weeksOf(weeks) };
  return timed(() => times(5, (at) => classes[at].change("set-homework", body)));
}

/** A class that has had so many weeks, each with its test: the time for its teacher's page and a pupil's. */
async function viewsAfter(server, weeks) {
  const made = await school(server.client, PUPILS);
  await samples(weeks / 36, async (year) => {
    const { games } = await made.change("set-homework", {
      id: `${year}`,
      options: { rules: "spelling" },
      weeks: weeksOf(36).map((week) => ({ ...week, title: `${week.title} of ${year}` })),
    });
    for (const { code, column } of games)
      if (code === column) await made.change("set-test", { id: "test", game: code });
  });
  const pupil = await made.signIn("Pupil 0");
  const timeOf = async (work) => median(await samples(9, () => timed(work)));
  return {
    games: (await made.teacher.get(made.path)).games.length,
    times: await samples(3, (at) =>
      timeOf([() => made.teacher.get(made.path), () => pupil.get(made.path), made.marks][at]),
    ),
  };
}

export async function teacherRows({ game }) {
  const [week, term] = [await termOverHttp(game, 1), await termOverHttp(game, 12)];
  const years = await viewsAfter(game, 72);
  return [
    [
      `Two years of three groups, ${years.games} games: the teacher's view, a pupil's and the marks`,
      years.times.map(ms).join(", "),
      "100 ms",
      Math.max(...years.times) <= 100,
    ],
    [
      "Setting 12 weeks to five classes of three groups, over HTTP",
      `${ms(term)}, ${ratio(term, week)} that of one week`,
      "12x",
      term <= 12 * week,
    ],
  ];
}
