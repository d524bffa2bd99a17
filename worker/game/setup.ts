import { DEFAULT_FORMAT, defaultsFor } from "../common/format-defaults";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import type { Options } from "../common/protocol";
import { pupilHolder } from "./class-seats";
import { inOrder, shuffled } from "./deck";
import { FORMATS } from "./formats";
import { seatOf } from "./seats";
import {
  CLEAN_SLATE,
  type ClassList,
  type ClassTie,
  type Game,
  type Player,
  type Seat,
  type Settings,
  type WordList,
  type World,
  withSeats,
} from "./state";

export interface ChosenList extends WordList {
  list: Settings["list"];
}

/** Players and seats that come along from an earlier game. */
export interface Party {
  players: Player[];
  seats: Seat[];
}

/** All that a new game is made from. */
export interface Opening {
  /** A practice has none. */
  host: string | null;
  options: Options;
  /** In place of the options' words: a list that has been read already. */
  entries?: Entry[];
  class?: ClassTie;
  classList?: ClassList;
  party?: Party;
}

/** The host, or the pupil whose practice it is. */
export function openerOf({ host, class: tie }: Opening): string {
  return host ?? pupilHolder(tie?.practiceOf ?? 0);
}

/** The same people with a clean slate. Whoever was kept out still is. */
export function partyOf({ players, seats }: Game): Party {
  return {
    players: players.map((player) => ({ ...player, ...CLEAN_SLATE })),
    seats: Array.from(seats.values(), (seat) => ({ ...seat, receipts: [] })),
  };
}

function settingsFor(code: string, opening: Opening, chosen: ChosenList): Settings {
  const { options } = opening;
  const { list, language } = chosen;
  const { length } = chosen.entries;
  const format = options.format ?? DEFAULT_FORMAT;
  const defaults = defaultsFor(format, list !== "own");
  const count = defaults.count === null ? length : (options.count ?? defaults.count ?? length);
  const shuffle = options.shuffle ?? defaults.shuffle;
  return {
    code,
    title: options.title ?? null,
    class: opening.class ?? null,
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
  code: string,
  opening: Opening,
  chosen: ChosenList,
  { now, random }: Pick<World, "now" | "random">,
): Game {
  const { host, classList = null, party } = opening;
  const settings = settingsFor(code, opening, chosen);
  const words = settings.keepsWords ? wordsToKeep(settings, chosen.entries, random) : undefined;
  const begun = FORMATS[settings.format].opening(settings);
  const game: Game = {
    settings,
    progress: { ...begun, locked: false, ended: false, next: null, classList, erased: 0 },
    players: party?.players ?? [],
    seats: new Map(party?.seats.map((seat) => [seat.holder, seat])),
    finishedCount: 0,
    output: { finished: [], words },
  };
  return withSeats(game, { ...seatOf(game, openerOf(opening)), host: host !== null, actedAt: now });
}
