import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { actAs, launchChromium } from "../support/chromium.js";
import { Client } from "../support/client.js";
import { transportTo } from "../support/launcher.js";
import { installVoices } from "../support/voices.js";

function sharedServer() {
  const origin = inject("origin");
  return { origin, client: (headers) => new Client(transportTo(origin), headers), stop() {} };
}

export const blockSockets = (page) => page.routeWebSocket(/socket/, (socket) => socket.close());

/** A Chromium for one test file, and a server. Any page error or outside request fails its test.
 * Animations take a sixth of the time, so only the files that give other `usual` options have them. */
export function useGame(serve = sharedServer, usual = { reducedMotion: "reduce" }) {
  let faults = [];
  const game = {
    /** A page in a browser of its own. Beside Playwright's options, `as` is the API client whose browser it is. */
    async newPage({ as, voices, isBlocked, ...options } = {}) {
      const context = await game.browser.newContext({
        baseURL: game.server.origin,
        ...usual,
        ...options,
      });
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
      if (as) await actAs(context, as, game.server);
      if (voices !== undefined) await context.addInitScript(installVoices, voices);
      if (isBlocked) await blockSockets(context);
      return context.newPage();
    },

    async visit(path, options) {
      const page = await game.newPage(options);
      await page.goto(path);
      return page;
    },

    /** A new session, open in its host's browser. `client` is that browser too. */
    async host(settings, options) {
      const client = game.server.client();
      const code = await client.create(settings);
      const link = `/s/${code}`;
      return { page: await game.visit(link, { as: client, ...options }), client, code, link };
    },

    /** A new session, open in another browser than its host's. */
    async guest(settings, options) {
      const host = game.server.client();
      const code = await host.create(settings);
      return { page: await game.visit(`/s/${code}`, options), host, code };
    },

    /** Joins these players to a session, each from an API client of their own. */
    async join(code, names) {
      const clients = names.map(() => game.server.client());
      for (const [at, client] of clients.entries())
        await client.do(code, "play", { name: names[at] });
      return clients;
    },
  };
  beforeAll(async () => {
    [game.server, game.browser] = await Promise.all([serve(), launchChromium()]);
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

export async function bytesOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function downloadOf(page, action) {
  const { name, buffer } = await bytesOf(page, action);
  return { name, text: buffer.toString() };
}

/** An API client that acts as this page's browser. */
export async function clientOf(page, server) {
  const { value } = (await page.context().cookies()).find(({ name }) => name === "hangman");
  return Object.assign(server.client(), { cookie: `hangman=${value}` });
}
