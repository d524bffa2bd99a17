import { readList } from "#common/lists/read";
import { parse } from "#common/protocol/fields";
import { Refusal } from "#common/protocol/refusal";
import { CommandSchema, OptionsSchema } from "#common/protocol/schemas";
import { handle } from "../../worker/game/handle.ts";

import { reportFor, resultsFor } from "../../worker/game/results.ts";
import { openGame } from "../../worker/game/setup.ts";
import { NO_OUTPUT } from "../../worker/game/state.ts";
import { viewFor } from "../../worker/game/view.ts";

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A command that changed the game it was given would throw. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** A game in memory, played through the real command handler. The browser "host" made it. */
export function table(given = {}) {
  const options = parse(OptionsSchema, { words: "tiger\nlemon\nkoala", ...given });
  const language = options.language ?? "en";
  let { entries } = readList(options.words, { language });
  const finished = [];
  const world = {
    now: 0,
    random: seededRandom(7),
    sentenceFor: () => undefined,
    list: () => ({ entries, language }),
    finalRounds: () => finished,
  };
  let game;
  const store = (next) => {
    finished.push(...next.output.finished);
    entries = next.output.words ?? entries;
    game = frozen({ ...next, output: NO_OUTPUT });
  };
  store(
    openGame("WDJB-MJHT", { host: "host", options }, { list: "own", language, entries }, world),
  );

  const send = (browser, type, fields) => {
    world.now += 1;
    const { next, view } = handle(game, browser, parse(CommandSchema, { type, ...fields }), world);
    store(next);
    return view;
  };
  const guess = (browser, letters) =>
    [...letters].map((letter) => send(browser, "guess", { letter })).at(-1);
  return {
    world,
    send,
    guess,
    play: (browser, name = browser) => send(browser, "play", { name }),
    view: (browser) => viewFor(game, browser, world),
    results: (browser = "host") => resultsFor(game, browser, finished),
    report: () => reportFor(game, finished),
    /** The code that the command is refused with. */
    refusal(browser, type, fields) {
      try {
        send(browser, type, fields);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return error.failure.code;
      }
      return "accepted";
    },
  };
}

export const summary = (results) =>
  results.map((r) => `${r.name} ${r.word} ${r.status} ${r.incorrectCount}`);
