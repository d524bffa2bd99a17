import type { Language } from "../common/alphabets";
import { LIMITS } from "../common/limits";
import type { Entry } from "../common/lists/entry";
import { caseless } from "../common/text";
import type { Try, WordTries } from "../game/class-news";
import type { WordList } from "../game/state";
import type { Day, GameTries } from "./tries";

const DAYS_TO_LEARN = 2;

export interface Word extends Entry {
  language: Language;
}

/** All that matters of one pupil's tries at one word. */
interface Standing {
  missedOn: Day;
  /** The latest days that it was won with no help, the last first. */
  wonOn: Day[];
}

export type WordToLearn = Word & { lastTriedOn: Day };

function noteTry(standings: Map<number, Standing>, [pupil, outcome, day]: Try<Day>): void {
  const standing = standings.get(pupil) ?? { missedOn: 0, wonOn: [] };
  standings.set(pupil, standing);
  if (outcome === "missed") standing.missedOn = Math.max(standing.missedOn, day);
  if (outcome === "won" && !standing.wonOn.includes(day)) {
    standing.wonOn = [...standing.wonOn, day].sort((a, b) => b - a).slice(0, DAYS_TO_LEARN);
  }
}

/** A word is to be learnt from when it is missed until it has been won on two later days. */
export class Learning {
  private readonly words = new Map<string, Word & { standings: Map<number, Standing> }>();

  /** With `only`, other pupils are passed over. */
  constructor(private readonly only?: number) {}

  note({ game: { language }, words }: GameTries): void {
    for (const { word, clue, tries } of words) {
      const key = `${language} ${caseless(word)}`;
      const known = this.words.get(key) ?? { word, clue, language, standings: new Map() };
      this.words.set(key, { ...known, clue: clue ?? known.clue });
      for (const each of tries)
        if ((this.only ?? each[0]) === each[0]) noteTry(known.standings, each);
    }
  }

  /** Each word with the pupils who have yet to learn it, and when each last tried it. */
  private *unlearnt(): Generator<[Word, Map<number, Day>]> {
    for (const { standings, ...word } of this.words.values()) {
      const pupils = new Map<number, Day>();
      for (const [pupil, { missedOn, wonOn }] of standings) {
        const learnt = wonOn.filter((day) => day > missedOn).length === DAYS_TO_LEARN;
        if (missedOn && !learnt) pupils.set(pupil, Math.max(missedOn, ...wonOn));
      }
      if (pupils.size > 0) yield [word, pupils];
    }
  }

  byPupil(): Map<number, WordToLearn[]> {
    const lists = new Map<number, WordToLearn[]>();
    for (const [word, pupils] of this.unlearnt()) {
      for (const [pupil, lastTriedOn] of pupils) {
        const list = lists.get(pupil) ?? [];
        lists.set(pupil, list);
        list.push({ ...word, lastTriedOn });
      }
    }
    return lists;
  }

  /** One game's worth, of those that the most pupils have yet to learn. */
  hardest(): (Word & { pupils: number })[] {
    const counted = Array.from(this.unlearnt(), ([word, pupils]) => ({
      ...word,
      pupils: pupils.size,
    }));
    return oneGame(counted.sort((a, b) => b.pupils - a.pupils));
  }
}

/** The first few that share the first one's language. */
export function oneGame<Chosen extends Word>(words: Chosen[]): Chosen[] {
  return words
    .filter(({ language }) => language === words[0]?.language)
    .slice(0, LIMITS.wordsToPractise);
}

export function asList(words: Word[]): WordList | undefined {
  const entries = words.map(({ word, clue }) => ({ word, clue }));
  return words[0] && { entries, language: words[0].language };
}

/** The fewest tries that give the same standing, so that years of practice take no more room than weeks. */
export function condensed(words: WordTries<Day>[]): WordTries<Day>[] {
  const byWord = new Map<string, Entry & { standings: Map<number, Standing> }>();
  for (const { word, clue, tries } of words) {
    const known = byWord.get(word) ?? { word, clue, standings: new Map() };
    byWord.set(word, known);
    for (const each of tries) noteTry(known.standings, each);
  }
  return Array.from(byWord.values(), ({ standings, ...entry }) => ({
    ...entry,
    tries: [...standings].flatMap(([pupil, { missedOn, wonOn }]): Try<Day>[] => [
      [pupil, "missed", missedOn],
      ...wonOn.map((day): Try<Day> => [pupil, "won", day]),
    ]),
  }));
}
