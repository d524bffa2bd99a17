import { expect, onTestFinished, test } from "vitest";
import { LOCALES } from "../../worker/common/i18n.ts";
import { blockedClassRequests, serveQuickly } from "../support/blocked-class.js";
import { actAs, button, see } from "../support/chromium.js";
import { pageWeight, WAYS_IN } from "../support/page-weight.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);

test.each([["home"], ["turns"], ["race"], ["homework"], ["race", { picture: "balloons" }]])(
  "from a %s link (%j) to the first guess is at most 28 kB, even if frames are not deflated",
  async (format, options) => {
    const { withPlainFrames } = await pageWeight(game.browser, game.server, format, options);
    expect(withPlainFrames).toBeGreaterThan(10_000);
    expect(withPlainFrames).toBeLessThanOrEqual(28_000);
  },
);

test.each(LOCALES)("in %s, each way to a first guess is at most 28 kB", async (locale) => {
  for (const [format, options] of WAYS_IN) {
    const { bytes } = await pageWeight(game.browser, game.server, format, options, locale);
    expect.soft(bytes, JSON.stringify([format, options])).toBeLessThanOrEqual(28_000);
  }
});

test("a class with sockets blocked makes at most 6,000 requests in 20 minutes", async () => {
  const server = await serveQuickly();
  onTestFinished(server.stop);
  const { requests, rounds } = await blockedClassRequests(game.browser, server);
  expect(rounds.filter(({ status }) => status === "won")).toHaveLength(300);
  expect(requests).toBeGreaterThan(3_300);
  expect(requests).toBeLessThanOrEqual(6_000);
});

/** The scripts and styles that opening a path asks for, until `selector` shows. */
async function filesFor(page, path, selector) {
  const files = [];
  const note = (request) => request.url().includes("/assets/") && files.push(request.url());
  page.on("request", note);
  await page.goto(game.server.origin + path);
  await page.locator(selector).first().waitFor();
  page.off("request", note);
  return files;
}

test("a game's page brings its own code, unless this release is cached in this language", async () => {
  const link = `/s/${await game.server.client().create({ format: "race" })}`;
  const page = await game.newPage();
  expect(await filesFor(page, link, ".ask")).toEqual([]);
  expect(await filesFor(page, link, ".ask")).toEqual([]);

  const [script] = (await filesFor(page, "/", ".topics")).filter((url) => url.endsWith("first.js"));
  expect(await filesFor(page, link, ".ask")).toContain(script);

  const url = `${game.server.origin}/s/`;
  await page.context().clearCookies({ name: "cached-en" });
  await page.context().addCookies([{ name: "cached-en", value: "0ld5e1ea", url }]);
  expect(await filesFor(page, link, ".ask")).toEqual([]);

  await filesFor(page, "/", ".topics");
  await page.context().addCookies([{ name: "language", value: "el", url }]);
  expect(await filesFor(page, link, ".ask")).toEqual([]);
});

test("the marks' page brings its own code in the same way, and asks for the marks once", async () => {
  const { code, teacher } = await school(game.server.client, ["Ann"]);
  const page = await game.newPage();
  await actAs(page.context(), teacher, game.server);
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  expect(await filesFor(page, `/c/${code}/marks`, ".marks")).toEqual([]);
  expect(asked).toEqual([`${game.server.origin}/api/classes/${code}/marks`]);

  const [script] = (await filesFor(page, "/", ".topics")).filter((url) => url.endsWith("first.js"));
  const files = await filesFor(page, `/c/${code}/marks`, ".marks");
  expect(files).toContain(script);
  // A file that the page does not name costs another round trip.
  const html = await (await page.request.get(page.url())).text();
  expect(files.filter((url) => !html.includes(new URL(url).pathname))).toEqual([]);
});

test("styles that came inside a page are not fetched again, to overrule the later ones", async () => {
  const { page } = await game.host({ format: "teams" });
  await page.context().clearCookies({ name: "cached-en" });
  await page.reload();
  await button(page, "Invite").click();
  await see(page, "Copy link");
  const sheets = await page.evaluate(() =>
    Array.from(document.styleSheets, ({ cssRules }) =>
      Array.from(cssRules, (rule) => rule.selectorText),
    ),
  );
  expect(sheets.length).toBeGreaterThan(1);
  expect(sheets.filter((selectors) => selectors.includes(".fit"))).toHaveLength(1);
});
