import { expect, onTestFinished, test } from "vitest";
import { LOCALES } from "../../worker/common/i18n.ts";
import { blockedClassRequests, serveQuickly } from "../support/blocked-class.js";
import { pageWeight, WAYS_IN } from "../support/page-weight.js";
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
    expect.soft(bytes, format).toBeLessThanOrEqual(28_000);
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
