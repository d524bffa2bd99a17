// What the page and the worker say to each other about a class.

import type * as v from "valibot";
import type { Language } from "./alphabets";
import type { ClassChangeSchema, NewClassSchema } from "./class-schemas";
import type { FormatName, Named, Rules } from "./protocol";
import type { Topic } from "./titles";

export type NewClass = v.InferOutput<typeof NewClassSchema>;
export type NewPupil = NewClass["pupils"][number];
export type ClassChange = v.InferOutput<typeof ClassChangeSchema>;

export interface ClassGame {
  code: string;
  title: string | null;
  topic?: Topic;
  format: FormatName;
  rules: Rules;
  due?: string;
  createdAt: number;
  wordCount: number;
  /** It has ended or expired. An expired game has only its marks left. */
  state: "open" | "ended" | "expired";
}

export interface HomeworkProgress extends ClassGame {
  /** How many of the `pupils` have finished it. */
  done: number;
  pupils: number;
}

export interface LiveRace {
  code: string;
  /** When it last became live. */
  since: number;
}

export interface PublicClass {
  code: string;
  name: string;
  /** While the teacher lets pupils pick theirs. */
  freeNames?: Named[];
}

export interface TeachersClass extends PublicClass {
  pupils: (Named & { group?: string; personalCode: string; isFree: boolean })[];
  games: ClassGame[];
  /** Milliseconds for which pupils may still pick their names. */
  pickingFor: number;
}

export interface PupilsClass extends PublicClass {
  /** The code is there only in the answer to picking a name. */
  you: Named & { personalCode?: string; wordsToLearn: number };
  wordsToLearn: string[];
  /** How many words they have missed, and have since learnt. */
  wordsLearnt: number;
  unfinishedPractice?: string;
  liveRace?: LiveRace;
  /** The open ones. */
  games: (ClassGame & { together: boolean; isLive: boolean; done: number })[];
}

export type ClassView = PublicClass | TeachersClass | PupilsClass;

/** All that a class's socket carries. Whoever may see more asks again when `stamp` changes. */
export interface ClassNews extends PublicClass {
  stamp: string;
  /** For a pupil's browser. */
  liveRace?: LiveRace;
}

export interface Mark {
  /** Under spelling rules, the words spelt. */
  won: number;
  played: number;
  /** All of a homework's words, or `played` in a race. */
  set: number;
  late?: true;
  /** How many words the pupil was shown in place of hearing them, if any. */
  looked?: number;
}

export interface PupilsMarks extends Named {
  marks: (Mark | null)[];
  /** Of the games of hangman. */
  total: Mark;
  spellingTotal: Mark;
  wordsToLearn: string[];
}

/** Each pupil's words to learn. `typed` is their latest first try at spelling one, right or wrong. */
export interface LastWrote {
  pupils: { id: number; words: { word: string; language: Language; typed?: string }[] }[];
}

export interface Marks {
  name: string;
  games: ClassGame[];
  pupils: PupilsMarks[];
  /** Those that the most pupils have yet to learn. */
  hardestWords: { word: string; pupils: number }[];
}
