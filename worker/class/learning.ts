import { type Entry, isSameWord, wordKey } from "#common/lists/entry";
import type { Day } from "#common/protocol/dates";
import { LIMITS } from "#common/protocol/limits";
import type { Language } from "#common/text/languages";
import type { Try, WordTries } from "../game/class-news";
import type { WordList } from "../game/state";
import type { GameTries } from "./tries";

export interface Word extends Entry {
  language: Language;
}

/**
 * All that matters of one pupil's tries at one word: the last day that it was missed, and the last two
 * that it was spelt. The days are packed into one number, as a full class has three million histories.
 */
type History = number;

const DAYS = 2 ** 16;

function unpacked(history: History = 0): [missed: Day, won: Day, wonBefore: Day] {
  return [Math.floor(history / DAYS ** 2), Math.floor(history / DAYS) % DAYS, history % DAYS];
}

/** Tries may be noted in any order, and more than once. */
function withTry(history: History | undefined, [, outcome, day]: Try<Day>): History {
  let [missed, won, wonBefore] = unpacked(history);
  if (outcome === "missed") missed = Math.max(missed, day);
  if (outcome === "won" && day !== won) {
    wonBefore = Math.max(wonBefore, Math.min(won, day));
    won = Math.max(won, day);
  }
  return (missed * DAYS + won) * DAYS + wonBefore;
}

/** The fewest tries that would leave this history. */
function triesBehind(pupil: number, history: History): Try<Day>[] {
  return unpacked(history).map(
    (day, place): Try<Day> => [pupil, place === 0 ? "missed" : "won", day],
  );
}

/** A word is to learn from when it is missed until it has been spelt on two later days. */
function isToLearn(history: History | undefined): boolean {
  const [missed, , wonBefore] = unpacked(history);
  return missed > 0 && wonBefore <= missed;
}

function isLearnt(history: History | undefined): boolean {
  const [missed, , wonBefore] = unpacked(history);
  return missed > 0 && wonBefore > missed;
}

/** The day of the last try. Within a day a word that was spelt comes after one that was only missed. */
function practisedAt(history: History | undefined): number {
  const [missed, won] = unpacked(history);
  return Math.max(missed, won + 0.5);
}

/** A word that has been in several games takes every form that any took, and needs its capitals if any did. */
function merged<Kept extends Entry>(kept: Kept, other: Entry): Kept {
  const also = [...new Set([...(kept.also ?? []), ...(other.also ?? [])])];
  const hasCapitals = other.capitalsCount && !kept.capitalsCount;
  return {
    ...kept,
    ...(hasCapitals && { word: other.word, capitalsCount: true }),
    also: also.length > 0 ? also.slice(0, LIMITS.otherForms) : undefined,
  };
}

/** A word, with each pupil's history of it, by their slot. */
interface Known {
  entry: Word;
  histories: Float64Array;
}

function widened(histories: Float64Array, length: number): Float64Array {
  const wider = new Float64Array(Math.max(length, histories.length));
  wider.set(histories);
  return wider;
}

/** Spellings that differ only in case, with those that are one word joined. */
function joined(spellings: Known[]): Known[] {
  if (spellings.length === 1) return spellings;
  const words: Known[] = [];
  for (const { entry, histories } of spellings) {
    const same = words.find((word) => isSameWord(word.entry, entry));
    if (!same) {
      words.push({ entry, histories });
      continue;
    }
    same.histories = widened(same.histories, histories.length).map((history, slot) =>
      triesBehind(0, histories[slot] ?? 0).reduce(withTry, history),
    );
    // A clue is kept with the spelling that it was written for.
    same.entry =
      !same.entry.clue && entry.clue ? merged(entry, same.entry) : merged(same.entry, entry);
  }
  return words;
}

/** The words that a class's pupils have yet to learn. */
export class Learning {
  /** Each spelling has its own history, since a later clue can show two of them to be different words. */
  private readonly spellings = new Map<string, Known[]>();
  /** Each pupil's index in `histories`. Pupil ids are never reused, so they grow too sparse to index by. */
  private readonly slots = new Map<number, number>();
  private joinedUp: Known[] | undefined;

  private get words(): Known[] {
    this.joinedUp ??= [...this.spellings.values()].flatMap(joined);
    return this.joinedUp;
  }

  private slotOf(pupil: number): number {
    return this.slots.get(pupil) ?? this.slots.size;
  }

  note({ game: { language }, words }: GameTries): void {
    const { slots } = this;
    this.joinedUp = undefined;
    for (const { tries, ...entry } of words) {
      const { word, clue } = entry;
      const key = `${language} ${wordKey(word, language)}`;
      const alike = this.spellings.get(key) ?? [];
      const found = alike.find((each) => each.entry.word === word);
      const known = found ?? { entry: { word, clue, language }, histories: new Float64Array() };
      if (!found) this.spellings.set(key, [...alike, known]);
      known.entry = { ...merged(known.entry, entry), clue: clue ?? known.entry.clue };
      for (const [pupil] of tries) if (!slots.has(pupil)) slots.set(pupil, slots.size);
      if (known.histories.length < slots.size)
        known.histories = widened(known.histories, slots.size);
      for (const each of tries) {
        const slot = this.slotOf(each[0]);
        known.histories[slot] = withTry(known.histories[slot], each);
      }
    }
  }

  of(pupil: number): (Word & { practisedAt: number })[] {
    const slot = this.slotOf(pupil);
    return this.words
      .filter(({ histories }) => isToLearn(histories[slot]))
      .map(({ entry, histories }) => ({ ...entry, practisedAt: practisedAt(histories[slot]) }));
  }

  learntBy(pupil: number): number {
    const slot = this.slotOf(pupil);
    return this.words.filter(({ histories }) => isLearnt(histories[slot])).length;
  }

  /** One game's worth, of those that the most pupils have yet to learn. */
  hardest(): (Word & { pupils: number })[] {
    const counted = this.words.map(({ entry, histories }) => ({
      ...entry,
      pupils: histories.filter(isToLearn).length,
    }));
    return oneGame(
      counted.filter(({ pupils }) => pupils > 0),
      ({ pupils }) => -pupils,
    );
  }
}

/** The lowest ranked few that share a language. Games arrive in any order, so ties go by language. */
export function oneGame<Chosen extends Word>(
  all: Chosen[],
  rank: (word: Chosen) => number,
): Chosen[] {
  const words = all.toSorted((a, b) => rank(a) - rank(b) || a.language.localeCompare(b.language));
  return words
    .filter(({ language }) => language === words[0]?.language)
    .slice(0, LIMITS.wordsToPractise);
}

export function asList(words: Word[]): WordList | undefined {
  const entries = words.map(({ word, clue, also, capitalsCount = false }) => ({
    word,
    clue,
    also,
    capitalsCount,
  }));
  return words[0] && { entries, language: words[0].language };
}

/**
 * The fewest of one pupil's tries that leave the same words to learn, and what they last wrote for each,
 * so that years of practice take no more room than weeks.
 */
export function condensed(words: WordTries<Day>[]): WordTries<Day>[] {
  const byWord = new Map<string, Entry & { histories: Map<number, History>; latest?: Try<Day> }>();
  const writtenAt = (tried: Try<Day> | undefined): number => tried?.[4]?.at ?? 0;
  for (const { tries, ...entry } of words) {
    const known = merged(
      byWord.get(entry.word) ?? { ...entry, histories: new Map(), latest: undefined },
      entry,
    );
    byWord.set(entry.word, known);
    for (const each of tries) {
      known.histories.set(each[0], withTry(known.histories.get(each[0]), each));
      if (writtenAt(each) >= Math.max(1, writtenAt(known.latest))) known.latest = each;
    }
  }
  return Array.from(byWord.values(), ({ histories, latest, ...entry }) => ({
    ...entry,
    tries: [
      ...[...histories].flatMap(([pupil, history]) => triesBehind(pupil, history)),
      ...(latest ? [latest] : []),
    ],
  }));
}
