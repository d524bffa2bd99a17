import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../support/chromium.js";
import { launch } from "../support/launcher.js";

/** A server and a Chromium for one test file. Any page error or outside request fails its test. */
export function useGame(flags = []) {
  let faults = [];
  const game = {
    /** A page in a browser of its own. */
    async newPage(options) {
      const context = await game.browser.newContext({ baseURL: game.server.origin, ...options });
      context.setDefaultTimeout(20_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
      );
      context.on(
        "request",
        (request) =>
          new URL(new URL(request.url()).origin).port === new URL(game.server.origin).port ||
          faults.push(request.url()),
      );
      return context.newPage();
    },

    async visit(path, options) {
      const page = await game.newPage(options);
      await page.goto(path);
      return page;
    },

    /** A new session, open in its host's browser. */
    async host(settings, options) {
      const page = await game.newPage(options);
      const { code } = await (await page.request.post("/api/sessions", { data: settings })).json();
      await page.goto(`/s/${code}`);
      return { page, code, link: `/s/${code}` };
    },
  };
  beforeAll(async () => {
    [game.server, game.browser] = await Promise.all([launch(flags), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(game.browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([game.browser?.close(), game.server?.stop()]));
  return game;
}

export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** For an API client that is to act as this page's browser. */
export async function cookieOf(page) {
  const cookies = await page.context().cookies();
  return `hangman=${cookies.find(({ name }) => name === "hangman").value}`;
}
