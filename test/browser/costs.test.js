import { expect, test } from "vitest";
import { blockedClassRequests, pageWeight } from "../support/costs.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);

test.each([["home"], ["turns"], ["race"], ["homework"], ["race", { picture: "balloons" }]])(
  "from a %s link (%j) to the first guess is at most 28 kB",
  async (format, options) => {
    const bytes = await pageWeight(game.browser, game.server, format, options);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(28_000);
  },
);

test("a class with sockets blocked makes at most 10,000 requests in 20 minutes", async () => {
  const { requests, rounds } = await blockedClassRequests(game.browser, game.server);
  expect(rounds.filter(({ status }) => status === "won")).toHaveLength(20);
  expect(requests).toBeLessThanOrEqual(10_000);
});
