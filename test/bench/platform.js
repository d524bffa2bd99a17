// What Miniflare hides: an object's first use, and the requests that objects are billed for. The pages are real.

import { setTimeout as sleep } from "node:timers/promises";
import { actAs, launchChromium } from "../support/chromium.js";
import { guessesFor, PUPILS, WORDS } from "../support/costs.js";
import { createGame, ownWords } from "../support/forms.js";
import { answer, button, link, see } from "../support/page.js";
import { serveMetered } from "../support/platform.js";
import { spell, type } from "../support/play.js";
import { school, spellHomework } from "../support/school.js";
import { installVoices, VOICES } from "../support/voices.js";
import { inTurns, ms, samples, timed, times, whole } from "./tools.js";

const DELAYS = { FIRST_USE_MS: 500, CALL_MS: 30 };
const NAMES = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);

const SPELLING = {
  format: "homework",
  rules: "spelling",
  entries: WORDS.map((word) => ({ word })),
};

const firstHeard = (page) => page.waitForFunction(() => window.heard.length > 0);

async function deviceOn(browser, server, client) {
  const context = await browser.newContext({
    baseURL: server.origin,
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(installVoices, VOICES);
  if (client) await actAs(context, client, server);
  return context.newPage();
}

const fromHome = (name) => async (page) => {
  await page.goto("/");
  await button(page, name).click();
  await page.locator(".keyboard").or(button(page, "Yes")).waitFor();
};

async function toClass(page, { made }) {
  await page.goto(`/c/${made.code}`);
  await answer(page, "Enter your personal code", made.pupils[0].personalCode);
  // Looked for on every frame, as `see` soon looks only twice a second.
  await page.waitForFunction(() => document.body.textContent.includes("Hello, Ann"));
}

async function toFirstScreen(page, { game }) {
  await page.goto(`/s/${game}`);
  await see(page, "Enter your first name");
}

async function toFamilysWord(page) {
  await page.goto("/spellings");
  await page.getByLabel("Child's name").fill("Ella");
  await page.getByLabel("Words", { exact: true }).fill(WORDS.join("\n"));
  return timed(async () => {
    await button(page, "Start").click();
    await firstHeard(page);
  });
}

async function toTest(page, { server }) {
  const made = await school(server.client, ["Ann"]);
  const game = await made.host({ ...SPELLING, title: "Week" });
  await made.change("set-test", { id: "test", game });
  await toClass(page, { made });
  return timed(async () => {
    await button(page, "Open Test: Week").click();
    await firstHeard(page);
  });
}

/** A way that times only its last steps gives that time. */
const WAYS = [
  ...["Play", "Today’s word", "Quick game"].map((name) => [
    `a new browser's ${name}`,
    1,
    fromHome(name),
  ]),
  ["a class's link and sign-in", 1.1, toClass],
  ["Start, for a family's first words", 2, toFamilysWord],
  ["a pupil's button to the first word of a test", 0, toTest],
  ["a game's link to its first screen", 0, toFirstScreen],
];

/** Each way is timed where a first use is slow and where it is not. The difference is so many first uses. */
export async function firstUseRows() {
  const browser = await launchChromium();
  const places = await Promise.all(
    [DELAYS, { ...DELAYS, FIRST_USE_MS: 0 }].map(async (delays) => {
      const server = await serveMetered(delays);
      return {
        server,
        made: await school(server.client, ["Ann"]),
        game: await server.client().create({ format: "race" }),
      };
    }),
  );
  const rows = [];
  for (const [what, target, way] of WAYS) {
    const [slow, quick] = await inTurns(
      5,
      ...places.map((place) => async () => {
        const page = await deviceOn(browser, place.server);
        const start = performance.now();
        const time = (await way(page, place)) ?? performance.now() - start;
        await page.context().close();
        return time;
      }),
    );
    const count = (Math.abs(slow - quick) / DELAYS.FIRST_USE_MS).toFixed(1);
    rows.push([
      `New objects waited for in a row: ${what}`,
      `${count}: ${ms(slow)}, against ${ms(quick)}`,
      `${target}`,
      Number(count) <= target,
    ]);
  }
  await Promise.all([browser.close(), ...places.map(({ server }) => server.stop())]);
  return rows;
}

/** Thirty pages open their class's link. With `cards`, each is a new browser. */
async function lessonCosts(browser, { cards, before, play }) {
  const server = await serveMetered();
  const made = await school(server.client, NAMES);
  const clients = cards ? [] : await samples(PUPILS, (at) => made.signIn(NAMES[at]));
  await before?.(made, clients);
  const pupils = await samples(PUPILS, (at) => deviceOn(browser, server, clients[at]));
  const teacher = await deviceOn(browser, server, made.teacher);
  const start = await server.counts();
  await teacher.goto(`/c/${made.code}`);
  await samples(PUPILS, async (at) => {
    await pupils[at].goto(`/c/${made.code}`);
    if (cards) await answer(pupils[at], "Enter your personal code", made.pupils[at].personalCode);
    else await button(pupils[at], `I’m ${NAMES[at]}`).click();
    await see(pupils[at], "Hello,");
  });
  await play(teacher, pupils);
  await teacher.goto(`/c/${made.code}/marks`);
  await see(teacher, "hardest words");
  await sleep(3_000);
  const end = await server.counts();
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
  const [calls, alarms, frames] = ["objectCalls", "alarms", "frames"].map((count) =>
    whole(end[count] - start[count]),
  );
  const requests = end.objectRequests - start.objectRequests;
  return {
    requests,
    toWorker: end.requests - start.requests,
    text: `${whole(requests)}: ${calls} calls, ${alarms} alarms and ${frames} frames`,
  };
}

async function race(teacher, pupils) {
  await link(teacher, "Host a game").click();
  await ownWords(teacher, WORDS.join("\n"));
  await createGame(teacher);
  await see(teacher, `${PUPILS} players in`);
  for (const [at, word] of WORDS.entries()) {
    await button(teacher, at === 0 ? "Deal the first word" : "Deal the next word").click();
    await times(PUPILS, async (pupil) => {
      await see(pupils[pupil], `word ${at + 1}`);
      await type(pupils[pupil], guessesFor(word));
    });
  }
  await button(teacher, "Show the podium").click();
}

async function missEveryWord(made, clients) {
  const code = await made.host(SPELLING);
  await times(PUPILS, (at) =>
    spellHomework(clients[at], code, ...WORDS.map((word) => `x,${word}`)),
  );
  await made.marks();
}

const spellAfter = (opening) => (_, pupils) =>
  times(PUPILS, async (at) => {
    const page = pupils[at];
    await page.locator("main").getByRole("button", { name: opening }).click();
    for (const place of WORDS.keys()) {
      await firstHeard(page);
      await spell(page, await page.evaluate(() => window.heard.splice(0)[0].text));
      const next = button(page, place + 1 < WORDS.length ? "Next word" : "See my score");
      await next.waitFor();
      await page.evaluate(() => window.heard.splice(0));
      await next.click();
    }
    await button(page, "Back to 4B").click();
    await see(page, "Hello,");
  });

export async function platformRows() {
  const browser = await launchChromium();

  const signedIn = await lessonCosts(browser, { play: race });
  const firstDay = await lessonCosts(browser, { cards: true, play: race });
  const practice = await lessonCosts(browser, {
    before: missEveryWord,
    play: spellAfter("Practise my words"),
  });
  const go = await lessonCosts(browser, {
    before: (made) => made.host({ ...SPELLING, title: "Week" }),
    play: spellAfter("Open Week"),
  });
  await browser.close();
  return [
    ["Object requests of a class's race", signedIn.text, "500", signedIn.requests <= 500],
    ["The same, on the day that everyone signs in", firstDay.text, "500", firstDay.requests <= 500],
    ["Object requests of a lesson of practice", practice.text, "1,000", practice.requests <= 1000],
    ["Object requests of one go at spelling homework", go.text, "900", go.requests <= 900],
    ["Worker requests of that go", whole(go.toWorker), "900", go.toWorker <= 900],
  ];
}
