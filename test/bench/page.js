import { readdirSync } from "node:fs";
import { launchWholeChromium } from "../support/chromium.js";
import { button, see } from "../support/page.js";
import { BY_CLASS_LINK, pageWeight, WAYS_IN } from "../support/page-weight.js";
import { serveWorker } from "../support/platform.js";
import { enterName, type } from "../support/play.js";
import { school } from "../support/school.js";
import { blockedClassRequests, serveQuickly } from "./blocked-class.js";
import { inTurns, median, ms, ratio, samples, timed, whole } from "./tools.js";

const LOCALES = readdirSync("web/locales").map((file) => file.replace(".po", ""));
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** A page that notes when `selector` has first been painted. */
export async function slowPhone(browser, selector, locale = "en") {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript((selector) => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: "layout-shift" });
    window.prompted = new Promise((resolve) => {
      const painted = () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(() => document.querySelector(selector) && painted()).observe(document, {
        subtree: true,
        childList: true,
      });
    });
  }, selector);
  return { page, context };
}

export async function timeUntil(page, url) {
  await page.goto(url);
  return page.evaluate(() => window.prompted);
}

/** With an empty cache, in a browser that has finished opening its new profile. */
async function coldLoad(browser, url, { locale, shifts = [] } = {}) {
  const { page, context } = await slowPhone(browser, ".ask", locale);
  await page.waitForTimeout(700);
  const time = await timeUntil(page, url);
  await page.waitForTimeout(500);
  shifts.push(await page.evaluate(() => window.shift));
  await context.close();
  return time;
}

export async function promptRows({ game }) {
  const browser = await launchWholeChromium();
  const bare = await serveWorker({
    name: "bare",
    compatibilityDate: "2026-04-26",
    modules: true,
    scriptPath: "test/bench/bare-page.js",
  });
  const linkTo = async (options) => `${game.origin}/s/${await game.client().create(options)}`;
  const [race, homework] = [
    await linkTo({ format: "race" }),
    await linkTo({ format: "homework", picture: "balloons" }),
  ];
  const teacher = game.client();
  const { code } = await school(game.client, ["Ann"], { teacher });
  const classRace = `${game.origin}/s/${await teacher.create({ class: code })}`;
  const cases = [
    [race, "en"],
    [race, "el"],
    [homework, "ru"],
    [classRace, "uk"],
  ];
  const shifts = cases.map(() => []);
  const [base, ...times] = await inTurns(
    11,
    () => coldLoad(browser, bare.origin),
    ...cases.map(
      ([url, locale], at) =>
        () =>
          coldLoad(browser, url, { locale, shifts: shifts[at] }),
    ),
  );
  await Promise.all([browser.close(), bare.stop()]);
  const row = (what, chosen) => {
    const time = Math.max(...chosen.map((at) => times[at]));
    const shift = Math.max(...chosen.flatMap((at) => shifts[at]));
    return [
      `Link to name prompt, slow phone: ${what}`,
      `${ms(time)}, ${ratio(time, base)} the bare page's ${ms(base)}; layout shift ${shift}`,
      "2.1x; 0",
      time <= 2.1 * base && shift === 0,
    ];
  };
  return [row("a race in English", [0]), row("the slowest in other alphabets", [1, 2, 3])];
}

export async function weightRows({ game }) {
  const browser = await launchWholeChromium();
  const weigh = (way) => pageWeight(browser, game, way, "el");
  const [links, home] = [[], []];
  for (const way of WAYS_IN) (way[0] === "home" ? home : links).push(await weigh(way));
  const classLink = [];
  for (const way of BY_CLASS_LINK) classLink.push(await weigh(way));
  const loads = Math.max(...classLink.map((weightIn) => weightIn("el").pages));
  await browser.close();
  const row = (what, ways, visit, target) => {
    const weights = LOCALES.flatMap((locale) =>
      ways.map((weightIn) => [weightIn(locale)[visit], locale]),
    );
    const [bytes, locale] = weights.sort(([a], [b]) => b - a)[0];
    return [
      what,
      `${(bytes / 1000).toFixed(1)} kB, in ${locale}`,
      `${target} kB`,
      bytes <= target * 1000,
    ];
  };
  return [
    row("A game's link to the first guess, gzipped, in the heaviest language", links, "first", 45),
    row("The same, on a second visit", links, "second", 5),
    row("The home page to the first guess", home, "first", 45),
    row("The same, on a second visit", home, "second", 5),
    row("A class's lasting link, by way of its page, to the first guess", classLink, "first", 55),
    row("The same, on a second visit", classLink, "second", 6),
    ["Page loads on that way", `${loads}`, "1", loads === 1],
  ];
}

/** The longest that a deal, a close or the end takes to show, for a pupil who is mid-word and has no socket. */
async function slowestNews(browser, game, { isBlocked }) {
  const teacher = game.client();
  const code = await teacher.create({ format: "race", words: "tiger" });
  const { page, context } = await slowPhone(browser, ".ask");
  if (isBlocked) await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.goto(`${game.origin}/s/${code}`);
  await enterName(page, "Ann");
  const shown = (type, selector) =>
    timed(() =>
      Promise.all([
        teacher.do(code, type),
        page.waitForFunction((wanted) => document.querySelector(wanted), selector),
      ]),
    );
  const waits = [];
  for (let word = 0; word < 5; word++) {
    waits.push(await shown("deal", ".keyboard"));
    // Or the letter would be taken for a stray one from the last word.
    await page.waitForTimeout(500);
    await type(page, "t");
    await see(page, "Yes, t!");
    waits.push(await shown("close", ".outcome"));
  }
  waits.push(await shown("end", ".finale"));
  await context.close();
  return Math.max(...waits);
}

export async function blockedRows({ game }) {
  const [browser, quick] = [await launchWholeChromium(), await serveQuickly()];
  const { requests } = await blockedClassRequests(browser, quick);
  const [open, blocked] = await samples(2, (isBlocked) =>
    slowestNews(browser, game, { isBlocked }),
  );
  await Promise.all([browser.close(), quick.stop()]);
  return [
    [
      "With sockets blocked, a deal, close or end shows",
      `within ${ms(blocked)}, ${ratio(blocked, open)} that with a socket`,
      "1 s",
      blocked < 1000,
    ],
    ["Worker requests of that class", whole(requests), "6,000", requests <= 6000],
  ];
}

/** From a tap on "Next word" until the new board has been painted. Chromium does not slow a socket, so this is less the round trip. */
export async function nextWordRows({ game }) {
  const browser = await launchWholeChromium();
  const { page } = await slowPhone(browser, ".keyboard");
  await page.goto(game.origin);
  await button(page, "Quick game").click();
  const waits = await samples(9, async () => {
    for (const _ of ["asked", "confirmed"]) await button(page, "Give up").first().click();
    return button(page, "Next word").evaluate(async (next) => {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const start = performance.now();
      next.click();
      while (next.isConnected) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
  });
  await browser.close();
  const target = 50;
  return [
    [
      "Next word in a quick game, slow phone, beyond its round trip",
      ms(median(waits)),
      ms(target),
      median(waits) <= target,
    ],
  ];
}
