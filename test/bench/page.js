import { launchChromium } from "../support/chromium.js";
import { blockedClassRequests, classCosts, homeworkCosts, pageWeight } from "../support/costs.js";
import { serveMetered } from "../support/platform.js";
import { median, ms, samples, whole } from "./tools.js";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** A page that notes when `selector` has first been painted. */
export async function slowPhone(browser, selector) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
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

async function coldLoad(browser, url) {
  const { page, context } = await slowPhone(browser, ".ask");
  const time = await timeUntil(page, url);
  await page.waitForTimeout(500);
  const shift = await page.evaluate(() => window.shift);
  await context.close();
  return { time, shift };
}

export async function pageRows({ game }) {
  const browser = await launchChromium();
  const weight = Math.max(
    ...(await samples(4, (at) =>
      pageWeight(browser, game, ["home", "turns", "race", "homework"][at]),
    )),
  );
  const code = await game.client().create({ format: "race" });
  const loads = await samples(7, () => coldLoad(browser, `${game.origin}/s/${code}`));
  const [time, shift] = [
    median(loads.map((load) => load.time)),
    Math.max(...loads.map((load) => load.shift)),
  ];
  const { requests } = await blockedClassRequests(browser, game);
  await browser.close();
  return [
    ["Link to first guess, gzipped", `${(weight / 1000).toFixed(1)} kB`, "28 kB", weight <= 28_000],
    [
      "Link to name prompt, slow phone",
      `${ms(time)}, layout shift ${shift}`,
      "1 s; 0",
      time < 1000 && shift === 0,
    ],
    [
      "Worker requests of a class with sockets blocked",
      whole(requests),
      "10,000",
      requests <= 10_000,
    ],
  ];
}

export async function classRows() {
  const server = await serveMetered();
  const { rowsWritten, rowsRead, requests, kvWrites, hibernated } = await classCosts(server);
  const kept = await classCosts(server, { asClass: true });
  const homework = await homeworkCosts(server);
  await server.stop();
  return [
    ["Rows written by a class", whole(rowsWritten), "4,000", rowsWritten <= 4000],
    [
      "The same, made as a class and signed in",
      whole(kept.rowsWritten),
      "4,000",
      kept.rowsWritten <= 4000,
    ],
    ["The same, as homework", whole(homework.rowsWritten), "4,000", homework.rowsWritten <= 4000],
    ["Rows read by a class", whole(rowsRead), "50,000", rowsRead <= 50_000],
    ["Worker requests of a class", whole(requests), "500", requests <= 500],
    ["KV writes of its save", whole(kvWrites), "1", kvWrites === 1],
    [
      "A class left idle for 11 s",
      hibernated ? "hibernates" : "stays awake",
      "hibernates",
      hibernated,
    ],
  ];
}
