// A teacher's and a pupil's slower jobs, through the page and through the API.

import { readFileSync } from "node:fs";
import { actAs, button, launchWholeChromium, see } from "../support/chromium.js";
import { serveMetered } from "../support/platform.js";
import { school } from "../support/school.js";
import { installVoices, VOICES } from "../support/voices.js";
import { slowPhone } from "./page.js";
import { DELAYS } from "./platform.js";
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

async function termByPage(browser, server) {
  const [{ teacher, code }, ...others] = await fiveClasses(server);
  const lines = weeksOf(12).flatMap(({ title, parts }) => [
    title,
    ...parts.flatMap(({ group, entries }) => [`${group}:`, ...entries.map(({ word }) => word)]),
  ]);
  await teacher.ok("PUT", "/api/lists/Term", { words: lines.join("\n") });
  const { page, context } = await slowPhone(browser, "h1");
  await actAs(context, teacher, server);
  await page.goto(`${server.origin}/set?class=${code}`);
  for (const { name } of others) await page.getByLabel(name, { exact: true }).check();
  await page.getByLabel("One heading each week").check();
  await see(page, "Class 3 · Class 4");
  const time = await timed(async () => {
    await button(page, "Set homework").click();
    await see(page, "Class 4: ✓ Set.");
  });
  await context.close();
  return time;
}

/** From Enter to the frame that shows the try was wrong. */
async function tryByPage(browser, server) {
  const made = await school(server.client, ["Ann"]);
  const code = await made.host({
    format: "homework",
    rules: "spelling",
    words: "because",
    maxGuesses: 12,
  });
  const { page, context } = await slowPhone(browser, "h1");
  await page.addInitScript(installVoices, VOICES);
  await actAs(context, await made.signIn("Ann"), server);
  await page.goto(`${server.origin}/s/${code}`);
  await button(page, "I’m Ann").click();
  const field = page.getByLabel("Enter the word");
  const waits = await samples(9, async (at) => {
    await field.fill(`x${"y".repeat(at)}z${"q".repeat(7)}`);
    return page.evaluate(async () => {
      const triesLeft = () => document.querySelector(".spelling .message p").textContent;
      const [start, before] = [performance.now(), triesLeft()];
      dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      while (triesLeft() === before) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
  });
  await context.close();
  return median(waits);
}

export async function teacherRows({ game }) {
  const [browser, slow] = await Promise.all([launchWholeChromium(), serveMetered(DELAYS)]);
  const [week, term] = [await termOverHttp(game, 1), await termOverHttp(game, 12)];
  const [slowTerm, byPage] = [await termOverHttp(slow, 12), await termByPage(browser, slow)];
  const aTry = await tryByPage(browser, game);
  await Promise.all([browser.close(), slow.stop()]);
  return [
    [
      "Setting 12 weeks to five classes of three groups, over HTTP",
      `${ms(term)}, ${ratio(term, week)} that of one week`,
      "12x",
      term <= 12 * week,
    ],
    ["The same on the stand-in", `${ms(slowTerm)}; ${ms(byPage)} from the press, slow phone`],
    ["A spelling try to its answer on the page, slow phone", ms(aTry)],
  ];
}
