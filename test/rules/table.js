import { requireList } from "../../worker/common/lists/read";
import { Refusal } from "../../worker/common/refusal";
import { CommandSchema, OptionsSchema, parse } from "../../worker/common/schemas";
import { handle } from "../../worker/game/handle";
import { classReport } from "../../worker/game/report";
import { resultsFor } from "../../worker/game/results";
import { openGame } from "../../worker/game/setup";
import { viewFor } from "../../worker/game/view";

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A game in memory, played through the real command handler. The browser "host" made it. */
export function table(given = {}) {
  const options = parse(OptionsSchema, { words: "tiger\nlemon\nkoala", ...given });
  const language = options.language ?? "en";
  const { entries } = requireList(options.words, { language });
  const world = { now: 0, random: seededRandom(7), entries: () => entries, order: () => order };
  const chosen = { list: "own", language, entries };
  const { game, change } = openGame({ code: "WDJB-MJHT", host: "host" }, options, chosen, world);
  let { order } = change;
  const finished = [];

  const send = (browser, type, fields) => {
    world.now += 1;
    const { view, changes } = handle(
      game,
      browser,
      parse(CommandSchema, { type, ...fields }),
      world,
    );
    for (const made of changes) {
      finished.push(...(made.finished ?? []));
      order = made.order ?? order;
    }
    return view;
  };
  const guess = (browser, letters) =>
    [...letters].map((letter) => send(browser, "guess", { letter })).at(-1);
  return {
    game,
    world,
    send,
    guess,
    play: (browser, name = browser) => send(browser, "play", { name }),
    view: (browser) => viewFor(game, browser, world),
    results: (browser = "host") => resultsFor(game, browser, finished),
    report: () => classReport(game, finished),
    /** The code of the refusal, which must have left the game as it was. */
    refusal(browser, type, fields) {
      const before = JSON.stringify([game.progress, [...game.players], [...game.seats], finished]);
      try {
        send(browser, type, fields);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const after = JSON.stringify([game.progress, [...game.players], [...game.seats], finished]);
        return after === before ? error.failure.code : "refused, but changed the game";
      }
      return "accepted";
    },
  };
}

export const summary = (results) =>
  results.map((r) => `${r.name} ${r.word} ${r.status} ${r.incorrectCount}`);
