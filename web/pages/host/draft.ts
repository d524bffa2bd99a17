// What has been chosen on the form that sets words for others, and the lists that are open on it.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "#common/lists/entry";
import { playedOnce } from "#common/lists/table";
import { DEFAULT_CLASS_FORMAT, defaultsFor, usualMisses } from "#common/protocol/format-defaults";
import { PACKS } from "#common/protocol/packs";
import { pick } from "#common/protocol/pick";
import { isDealtByHost, showsWordsUnlessTold } from "#common/protocol/rules";
import { USUAL_LEVEL } from "#common/protocol/schemes";
import type { FormatName, Options, Rules } from "#common/protocol/views";
import { ACCENTED, type Language } from "#common/text/languages";
import { usualCapitals } from "#common/text/spelling";
import { preloaded } from "../../net/preloaded";
import { everyPage, isSinceForget, recall, remember } from "../../ui/memory";
import { useListener } from "../../ui/use-events";
import { useKept } from "../../ui/use-kept";
import { blankDraft, type ListDraft } from "../lists/list-draft";
import { checkTable, wordListKind } from "../lists/table-kind";
import type { HomeworkChoices } from "./homework/form";
import { entriesFor, outlineOf, type WordList } from "./homework/outline";
import { type Plan, unitIn } from "./homework/plan";

/** Solo games and challenges are started from the home page instead. */
export type HostedFormat = Exclude<FormatName, "solo" | "challenge">;

/** How the words are played. None of this depends on the list. */
export interface Task
  extends Pick<Options, "prompt" | "maxGuesses" | "picture" | "shuffle" | "hints" | "accents"> {
  spells?: boolean;
  /** Classic or forgiving. Ignored if `spells` is set. */
  rules?: Rules;
}

export interface Draft extends Task, HomeworkChoices {
  format: HostedFormat;
  /** The code of the class that a race is for. Homework uses `classes`. */
  class?: string;
  /** 0 is a game with no end. */
  count?: number;
  /** Whether capitals count. It is cleared when another list is chosen. */
  capitals?: Options["capitals"];
  /** For homework on one's own list, how many of its words to set. By default, all. */
  countFromList?: number;
  teams?: number;
  /** A pack's name, "default" for `words.txt`, or "own". */
  source: string;
  /** Every list that has been begun or opened here, so that choosing another loses none. */
  lists: ListDraft[];
  listId?: number;
  /** The list is kept off the screen, which the class may see. */
  hidden?: boolean;
  showsMore?: boolean;
  /** The defaults that "More options" has shown, which other choices no longer change. */
  seen?: Task & Pick<Options, "showWords">;
}

export interface DraftProps {
  draft: Draft;
  update(change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
}

declare module "../../ui/memory" {
  interface Memory {
    /** The choices made for each class's last race. */
    lastGames?: Record<string, Partial<Draft>>;
  }
  interface TabMemory {
    lists?: ListDraft[];
    draftedAt?: number;
  }
}

/** The built-in list that is chosen, unless it is `words.txt`. */
export function packOf({ source }: Draft): string | undefined {
  return PACKS.has(source) ? source : undefined;
}

export function taskIn(task: Task): Task {
  return pick(
    task,
    "spells",
    "rules",
    "prompt",
    "maxGuesses",
    "picture",
    "shuffle",
    "hints",
    "accents",
  );
}

export function blankForm(): Draft {
  return { format: "race", source: preloaded.ownWords?.pack ?? "default", lists: carriedLists() };
}

export function rememberGame(draft: Draft): void {
  const code = classOf(draft);
  const choices = { ...taskIn(draft), ...pick(draft, "format", "count"), source: packOf(draft) };
  if (code) remember({ lastGames: { ...recall().lastGames, [code]: choices } });
}

/** Lists with changes that were not kept, from earlier pages of this tab. */
export function carriedLists(): ListDraft[] {
  const { lists = [], draftedAt } = everyPage.recall();
  return isSinceForget(draftedAt) ? lists : [];
}

export function renameCarried(old: string, name: string): void {
  const lists = carriedLists().map((list) =>
    list.keptAs === old ? { ...list, name, keptAs: name } : list,
  );
  everyPage.remember({ lists });
}

export function useDraft(first: () => Draft): DraftProps {
  const [draft, setDraft] = useKept("draft", first, "for this visit");
  const update: DraftProps["update"] = (change) =>
    setDraft((last) =>
      withSeenNoted({ ...last, ...(typeof change === "function" ? change(last) : change) }),
    );
  const [draftedAt] = useState(Date.now);
  useLayoutEffect(() => {
    update(({ lists }) => ({
      lists: [
        ...lists,
        ...carriedLists().filter(({ id }) => !lists.some((list) => list.id === id)),
      ],
    }));
  }, []);
  useListener("pagehide", () => {
    const unkept = draft.lists.filter(
      ({ hasChanged, table }) => hasChanged && table.rows.length > 0,
    );
    everyPage.remember({
      lists: unkept.map((list) => ({ ...list, isCarried: true })),
      draftedAt,
    });
  });
  return { draft, update };
}

/** The teacher's own list that is selected. Undefined for a built-in one. */
export function listIn({ source, lists, listId }: Draft): ListDraft | undefined {
  return source === "own" ? lists.find(({ id }) => id === listId) : undefined;
}

/** The list's name, which is the game's title unless the teacher gives another. */
export function nameOfWords(draft: Draft): string | undefined {
  const list = listIn(draft);
  return PACKS.get(draft.source)?.title || list?.name.trim() || list?.keptAs || list?.title;
}

/** The list on show. A year of the scheme that has been given a name is an ordinary list. */
export function wordListIn(draft: Draft): WordList {
  const { table, language, scheme, name, keptAs } = listIn(draft) ?? blankDraft();
  return {
    name: nameOfWords(draft) ?? "",
    table,
    language,
    scheme: name.trim() || keptAs ? undefined : scheme,
  };
}

/** The week and the part that are chosen, for a game in which everyone has the same words. */
export function excerptOf(
  draft: Draft,
): Pick<Plan, "outline" | "unit"> & { part?: string; entries: Entry[] } {
  const outline = outlineOf(wordListIn(draft));
  const { parts, scheme } = outline;
  // One's own list is played whole by default, except as homework.
  const isWhole = !scheme && draft.format !== "homework";
  const choices = isWhole ? { unit: draft.unit ?? "" } : { ...draft, isWeekly: false };
  const unit = unitIn(outline, choices);
  const part = parts.find((each) => each === draft.part) ?? (scheme && USUAL_LEVEL);
  return { outline, unit, part, entries: entriesFor(outline, unit, part ? [part] : undefined) };
}

/** Undefined for `words.txt`. */
export function languageOf(draft: Draft): Language | undefined {
  return (PACKS.get(draft.source) ?? listIn(draft))?.language;
}

/** The accented letters that could have keys of their own. */
export function accentsIn(draft: Draft): string {
  return ACCENTED[languageOf(draft) ?? "en"];
}

/** The class that a race is for. The draft keeps it while another format is chosen. */
export function classOf({ format, class: code }: Draft): string | undefined {
  return format === DEFAULT_CLASS_FORMAT ? code : undefined;
}

const USUAL_COUNT = 10;

export function teamsOf({ format, teams }: Draft): number | undefined {
  const usual = defaultsFor(format, true).teams;
  return usual && (teams ?? usual);
}

export function entriesOnForm(draft: Draft): Entry[] {
  const list = listIn(draft);
  return list
    ? playedOnce(checkTable(list.table, wordListKind(list.language)).entries, list.language)
    : [];
}

/** The page has none of a built-in list's words, but knows that German nouns have capitals. */
function usualCapitalsIn(draft: Draft): "count" | "ignore" {
  const list = listIn(draft);
  if (list?.scheme) return "count";
  if (list) return usualCapitals(entriesOnForm(draft), list.language);
  return languageOf(draft) === "de" ? "count" : "ignore";
}

/** Each option as chosen, or else the default that was last seen, or else the current default. */
export function choicesOf(draft: Draft) {
  const { format, spells, source, seen = {} } = draft;
  const usual = defaultsFor(format, source !== "own");
  const rules = spells ? "spelling" : (draft.rules ?? seen.rules ?? usual.rules);
  const prompt =
    draft.prompt === "look" && isDealtByHost(format) ? "hear" : (draft.prompt ?? "hear");
  const accents = draft.accents ?? seen.accents ?? (spells ? "count" : "ignore");
  const takesOwnList = format === "homework" && source === "own";
  const count = draft.count === 0 && format !== "homework" ? undefined : draft.count || USUAL_COUNT;
  return {
    rules,
    prompt: spells ? prompt : undefined,
    maxGuesses: draft.maxGuesses ?? seen.maxGuesses ?? usualMisses(rules, teamsOf(draft)),
    picture: draft.picture ?? seen.picture ?? (spells ? "balloons" : usual.picture),
    shuffle: draft.shuffle ?? seen.shuffle ?? usual.shuffle,
    hints: draft.hints,
    accents: accentsIn(draft) ? accents : undefined,
    capitals: spells ? (draft.capitals ?? usualCapitalsIn(draft)) : undefined,
    count: takesOwnList ? draft.countFromList : count,
  } satisfies Options;
}

export function showsWords(draft: Draft): boolean {
  return draft.showWords ?? draft.seen?.showWords ?? showsWordsUnlessTold(choicesOf(draft));
}

/** While "More options" is open, fixes the defaults that it shows, so that none changes unasked. */
function withSeenNoted(draft: Draft): Draft {
  if (!draft.showsMore) return draft;
  const { rules, maxGuesses, picture, shuffle, accents } = choicesOf(draft);
  const showWords = draft.format === "homework" ? showsWords(draft) : undefined;
  const hangman = draft.spells ? undefined : rules;
  return { ...draft, seen: { rules: hangman, maxGuesses, picture, shuffle, accents, showWords } };
}
