import type { Entry } from "#common/lists/entry";
import { DEFAULT_FORMAT, defaultsFor, usualMisses } from "#common/protocol/format-defaults";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import type { Options } from "#common/protocol/views";
import { assertCanBeAsked, inOrder, shuffled } from "./deck";
import { FORMATS } from "./formats/index";
import { type Holder, type PersonId, pupilHolder, teacherHolder } from "./holder";
import { RULES } from "./rules/index";
import { seatOf } from "./seats";
import {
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
  locked: boolean;
}

/** All that a new game is made from. */
export interface Opening {
  /** Reserved for a request that has an id, so that a repeat of it finds the same game. */
  code?: string;
  /** What to call a game that was made from missed words. A game of a pack is called after its pack. */
  topic?: string;
  /** Null for a pupil's practice. */
  host: PersonId | null;
  options: Options;
  /** In place of the options' words: a list that has been read already. */
  entries?: Entry[];
  class?: ClassTie;
  classList?: ClassList;
  /** The host's number in that class. */
  teacher?: number;
  /** A class's game that this one follows, for the same pupils. */
  follows?: string;
  party?: Party;
  listIn?: string;
  /** For a day's word. */
  date?: string;
}

/** The host, or the pupil whose practice it is. */
export function openerOf({ host, class: tie, teacher }: Opening): Holder {
  if (teacher) return teacherHolder(teacher);
  return host ?? pupilHolder(tie?.practiceOf ?? 0);
}

function settingsFor(code: string, opening: Opening, chosen: ChosenList): Settings {
  const { options } = opening;
  const { list, language } = chosen;
  const { length } = chosen.entries;
  const format = options.format ?? DEFAULT_FORMAT;
  const defaults = defaultsFor(format, list !== "own");
  const count = options.count ?? defaults.count ?? length;
  const shuffle = options.shuffle ?? defaults.shuffle;
  const rules = options.rules ?? defaults.rules;

  if (options.prompt === "look" && isDealtByHost(format)) throw refusal("noLookTogether");
  return {
    code,
    title: options.title ?? null,
    topic: topicOf(opening),
    class: opening.class ?? null,
    format,
    rules,
    ...RULES[rules].settingsFor(options, chosen),
    maxGuesses: options.maxGuesses ?? usualMisses(rules, options.teams?.length),

    hidesClues: options.clues === "late" ? "late" : options.clues === false || undefined,

    language,
    picture: options.picture ?? defaults.picture,
    list,
    keepsWords: list === "own" || shuffle || FORMATS[format].keepsWords === true,
    shuffle,
    // Any index is allowed. This one names the same word, and is small enough to add to safely.
    startAt: (options.startAt ?? 0) % (length * 1_000 || 1),
    wordCount: Math.min(count, length),
    listIn: opening.listIn,
    date: opening.date,
    hasEnd: options.count !== undefined,
    countEach: options.countEach ?? null,
  };
}

/** Refuses as `openGame` would, so that several games can be checked before any is made. */
export function assertCanOpen(opening: Opening, chosen: ChosenList): void {
  assertCanBeAsked(chosen.entries, settingsFor("", opening, chosen));
}

/** The list in the order of play, with the words past the game's end, which "Play again" goes on to. */
function wordsToKeep(settings: Settings, entries: Entry[], random: () => number): Entry[] {
  const count = Math.min(entries.length, LIMITS.rounds);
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
  const { host, options, classList = null, party } = opening;
  const settings = settingsFor(code, opening, chosen);
  assertCanBeAsked(chosen.entries, settings);
  const { stage, dealt = 0, players = [] } = FORMATS[settings.format].opening(settings, options);
  const words = settings.keepsWords ? wordsToKeep(settings, chosen.entries, random) : undefined;
  const game: Game = {
    settings,
    progress: {
      dealt,
      stage,
      locked: party?.locked ?? false,
      ended: false,
      next: null,
      classList,
      erased: 0,
    },
    players: party?.players ?? players,
    seats: new Map(party?.seats.map((seat) => [seat.holder, seat])),
    finishedCount: 0,
    output: { finished: [], words },
  };
  return withSeats(game, { ...seatOf(game, openerOf(opening)), host: host !== null, actedAt: now });
}

export function topicOf(opening: Pick<Opening, "topic" | "options">): string | undefined {
  return opening.topic ?? opening.options.pack;
}
