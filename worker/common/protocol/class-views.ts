// What the page and the worker say to each other about a class.

import type * as v from "valibot";
import type { Entry } from "#common/lists/entry";
import type { Language } from "#common/text/languages";
import type * as schemas from "./class-schemas";
import type { FormatName, Named, Picture, Rules } from "./views";

export type NewClass = v.InferOutput<typeof schemas.NewClassSchema>;
export type NewPupil = NewClass["pupils"][number];
export type ClassChange = v.InferOutput<typeof schemas.ClassChangeSchema>;
export type GameChange = v.InferOutput<typeof schemas.ChangeGameSchema>;
export type NewTest = v.InferOutput<typeof schemas.SetTestSchema>;
export type ChildsWords = v.InferOutput<typeof schemas.ChildsWordsSchema>;
export type Weeks = v.InferOutput<typeof schemas.SetHomeworkSchema>;

/** One of a teacher's kept lists, and the last of its headings that was set. */
export type PlaceInList = NonNullable<Weeks["place"]>;

/** A class's year of the spelling scheme, the last week that was set, and each group's level. */
export type PlaceInScheme = NonNullable<Weeks["placeInScheme"]>;

/** The words of one of a class's games. `sentence` is what a voice says with the word. */
export interface SetWords {
  entries: (Entry & { sentence?: string })[];
  language: Language;
  rule?: string;
}

export interface ClassGame {
  code: string;
  title: string | null;
  topic?: string;
  format: FormatName;
  rules: Rules;
  opens?: string;
  due?: string;
  createdAt: number;
  wordCount: number;
  /** It has ended or expired. An expired game has only its marks left. */
  state: "open" | "ended" | "expired";
  test?: true;
  /** For a test: the code of the homework whose words it has. */
  testOf?: string;
}

export interface TeachersGame extends ClassGame {
  group?: string;
}

/** A column of the marks. It is its first game, with `parts` if groups have games of their own. */
export interface Column<Part = unknown> extends ClassGame {
  parts?: (Pick<TeachersGame, "code" | "group" | "wordCount" | "state"> & Part)[];
}

export interface Count {
  /** How many of the `pupils` whom it is for have finished it. */
  done: number;
  pupils: number;
}

/** The ids of the pupils whom a homework or a test is for, by how far they have got. */
export type WhoIsWhere = Record<"notStarted" | "begun" | "finished", number[]>;

export type HomeworkProgress = Column<Count> & Count & { who: WhoIsWhere };

export interface Teacher {
  id: number;
  /** Null for the owner, who is never asked for a name. */
  name: string | null;
  isOwner: boolean;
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
  /** The caller was a colleague here, until the teacher who made the class removed them. */
  wasRemoved?: true;
}

export interface TeachersClass extends PublicClass {
  pupils: (Named & { group?: string; personalCode: string; isFree: boolean })[];
  /** Games that were set together have the `column` of their first, which is its code. */
  games: (TeachersGame & { column?: string })[];
  teachers: Teacher[];
  /** Which of them the caller is. */
  teacher: number;
  /** Former colleagues who know the pupils' codes, until new cards are made or declined. */
  cardsKnownTo?: string[];
  /** Where the caller has got to in setting a list. */
  place?: PlaceInList;
  placeInScheme?: PlaceInScheme;
  /** In the class's time zone. */
  today: string;
  liveRace?: LiveRace;
  /** Milliseconds for which pupils may still pick their names. */
  pickingFor: number;
}

/** One for each day on which a pupil has practised. */
export interface Stars {
  count: number;
  /** The dates of the latest seven. */
  lately: string[];
}

export interface PupilsClass extends PublicClass {
  /** The code is there only in the answer to picking a name. */
  you: Named & { personalCode?: string; looksAtWords?: boolean; wordsToLearn: number };
  /** The `ClassNews` stamp when this view was made. A different one means that the view is out of date. */
  stamp: string;
  wordsToLearn: string[];
  /** How many words they have missed, and have since learnt. */
  wordsLearnt: number;
  stars: Stars;
  /** In the class's time zone. */
  today: string;
  /** A test that they have yet to finish, until it is past due. Meanwhile they are sent no words. */
  testToDo?: string;
  unfinishedPractice?: string;
  liveRace?: LiveRace;
  /** The open games that are set for this pupil. */
  games: PupilsGame[];
}

export interface PupilsGame extends ClassGame {
  together: boolean;
  isLive: boolean;
  done: number;
  /** Their own. A test has none until they have finished it. */
  mark?: Mark;
  picture?: Picture;
  /** In alphabetical order, if the teacher shows them. */
  words?: string[];
  rule?: string;
  language: Language;
}

export type ClassView = PublicClass | TeachersClass | PupilsClass;

/** All that a class's socket carries. Whoever may see more asks again when `stamp` changes. */
export interface ClassNews extends PublicClass {
  stamp: string;
  /** These four are for a pupil's browser. */
  pupil?: number;
  /** The class has a test that is not yet past due. */
  isTesting?: true;
  looksAtWords?: boolean;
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
  /** In spelling homework: on how many days they tried any of its words. */
  days?: number;
  /** In spelling homework: the words spelt in their latest whole pass, after the first. */
  latest?: number;
}

export interface PupilsMarks extends Named {
  /** The one that they are in now. */
  group?: string;
  marks: (Mark | null)[];
  /** The places among `marks` of homework that was for other groups, if any. */
  notSet?: number[];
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
  games: Column[];
  pupils: PupilsMarks[];
  /** Those that the most pupils have yet to learn. */
  hardestWords: { word: string; pupils: number }[];
}

/** A child at home is the first pupil of a class of their own, and so has this id. */
export const CHILD = 1;

/** A child's spellings at home. */
export interface Child {
  code: string;
  name: string;
  stars: Stars;
  /** Each list that they have been given, the latest last. */
  weeks: Pick<ClassGame, "code" | "createdAt">[];
  /** The one that was asked for, or else the latest. */
  week: ClassGame & {
    language: Language;
    rule?: string;
    words: {
      word: string;
      isToLearn: boolean;
      /** The first try of each go. `typed` is there if it was wrong. */
      tries: { date: string; spelt: boolean; typed?: string }[];
    }[];
  };
  /** If their latest words were a week of the scheme. */
  placeInScheme?: PlaceInScheme;
}
