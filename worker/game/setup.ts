import type { Language } from "../common/alphabets";
import { defaultsFor } from "../common/format-defaults";
import type { Entry } from "../common/lists/entry";
import type { Options } from "../common/protocol";
import { shuffledOrder } from "./deck";
import { FORMATS } from "./formats";
import { seatOf } from "./players";
import { apply, type Change, type Game, type Settings, type World } from "./state";

export interface ChosenList {
  list: Settings["list"];
  language: Language;
  entries: Entry[];
}

function settingsFor(code: string, options: Options, chosen: ChosenList): Settings {
  const { list, language } = chosen;
  const { length } = chosen.entries;
  const format = options.format ?? "turns";
  const defaults = defaultsFor(format, list !== "own");
  const count = options.count ?? defaults.count ?? length;
  return {
    code,
    format,
    rules: options.rules ?? defaults.rules,
    maxGuesses: options.maxGuesses ?? defaults.maxGuesses,
    language,
    picture: options.picture ?? defaults.picture,
    list,
    shuffle: options.shuffle ?? defaults.shuffle,
    // The same word, but an index that the next game can always count on from.
    startAt: (options.startAt ?? 0) % (length * 1_000),
    wordCount: FORMATS[format].selfPaced ? Math.min(count, length) : length,
  };
}

export function openGame(
  { code, host }: { code: string; host: string },
  options: Options,
  chosen: ChosenList,
  world: Pick<World, "now" | "random">,
): { game: Game; change: Change } {
  const settings = settingsFor(code, options, chosen);
  const { openingStage: stage, selfPaced } = FORMATS[settings.format];
  const progress = {
    dealt: selfPaced ? settings.wordCount : 0,
    locked: false,
    ended: false,
    stage,
  };
  const game: Game = { settings, progress, players: new Map(), seats: new Map(), finishedCount: 0 };
  const change = {
    progress,
    seats: [{ ...seatOf(game, host), host: true, actedAt: world.now }],
    order: settings.shuffle ? shuffledOrder(chosen.entries.length, world.random) : undefined,
  };
  apply(game, change);
  return { game, change };
}
