import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { seededRandom } from "../rules/table.js";
import { browser, inside } from "./setup.js";

test.each(["turns", "homework"])(
  "in %s, results keep their order wherever they are stored, through any waking",
  async (format) => {
    const code = await browser().create({
      format,
      words: Array.from({ length: 200 }, (_, number) => `a${number}`).join("\n"),
    });
    await inside(env.SESSIONS.getByName(code), ({ live }) => {
      const random = seededRandom(format.length);
      const expected = [];
      for (let step = 0; step < 200; step++) {
        const name = `P${Math.floor(random() ** 2 * 5)}`;
        const { you } = live.run(name, { type: "play", name });
        const { round } = live.run(
          name,
          random() < 0.5 ? { type: "skip" } : { type: "guess", letter: "a" },
        );
        expected.push(`${you.id} ${round.word} ${round.status}`);
        if (random() < 0.3) live.loaded = undefined;
        expect(live.game.finishedCount).toBe(expected.length);
        const skipped = Math.floor(random() * expected.length);
        const stored = Array.from(
          live.store.finalRounds(skipped),
          ({ player, word, status }) => `${player} ${word} ${status}`,
        );
        expect(stored).toEqual(expected.slice(skipped));
      }
    });
  },
);
