import { DEFAULT_FORMAT, defaultsFor } from "../common/format-defaults";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { Options } from "../common/protocol";
import { inOrder, shuffled } from "./deck";
import { FORMATS } from "./formats";
import { seatOf } from "./seats";
import { type Game, type Settings, type WordList, type World, withSeats } from "./state";

export interface ChosenList extends WordList {
  list: Settings["list"];
}

function settingsFor(code: string, options: Options, chosen: ChosenList): Settings {
  const { list, language } = chosen;
  const { length } = chosen.entries;
  const format = options.format ?? DEFAULT_FORMAT;
  const defaults = defaultsFor(format, list !== "own");
  const count = defaults.count === null ? length : (options.count ?? defaults.count ?? length);
  const shuffle = options.shuffle ?? defaults.shuffle;
  return {
    code,
    format,
    rules: options.rules ?? defaults.rules,
    maxGuesses: options.maxGuesses ?? defaults.maxGuesses,
    language,
    picture: options.picture ?? defaults.picture,
    list,
    keepsWords: list === "own" || shuffle || FORMATS[format].keepsWords,
    shuffle,
    // The same word, but an index that the next game can always count on from.
    startAt: (options.startAt ?? 0) % (length * 1_000),
    wordCount: Math.min(count, length),
  };
}

/** No more than a session can play. */
function wordsToKeep(settings: Settings, entries: Entry[], random: () => number): Entry[] {
  const count = Math.min(settings.wordCount, LIMITS.rounds);
  return settings.shuffle
    ? shuffled(entries, count, random)
    : inOrder(entries, count, settings.startAt);
}

export function openGame(
  { code, host }: { code: string; host: string },
  options: Options,
  chosen: ChosenList,
  { now, random }: Pick<World, "now" | "random">,
): Game {
  const settings = settingsFor(code, options, chosen);
  const words = settings.keepsWords ? wordsToKeep(settings, chosen.entries, random) : undefined;
  const game: Game = {
    settings,
    progress: { ...FORMATS[settings.format].opening(settings), locked: false, ended: false },
    players: [],
    seats: new Map(),
    finishedCount: 0,
    output: { finished: [], words },
  };
  return withSeats(game, { ...seatOf(game, host), host: true, actedAt: now });
}
