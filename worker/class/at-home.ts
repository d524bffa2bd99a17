// Spellings at home. Each child is a class of one, and each week's words are its homework.

import { type Entry, wordKey } from "#common/lists/entry";
import { CHILD, type Child, type ChildsWords } from "#common/protocol/class-views";
import { dateOfDay } from "#common/protocol/dates";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { usualCapitals } from "#common/text/spelling";

import type { Opening } from "../game/setup";
import { toClassGame } from "./columns";
import { asList, type Word } from "./learning";
import type { LiveClass } from "./live-class";
import { SPELLING_PRACTICE } from "./practice";
import type { GameRecord } from "./tries";

function wordsOf({ store }: LiveClass, week: GameRecord): string[] {
  return week.words ?? store.lastWordsOf(week).map(({ word }) => word);
}

/** Only this week's words, so that one the parent has dropped, such as a typo, never comes back. */
function stillToLearn(live: LiveClass, week: GameRecord): Word[] {
  const keys = new Set(wordsOf(live, week).map((word) => wordKey(word, week.language)));
  const isThisWeeks = ({ word, language }: Word): boolean =>
    language === week.language && keys.has(wordKey(word, language));
  return live.store.tally.learning.of(CHILD).filter(isThisWeeks);
}

/** The lists that this one corrects, oldest first, and then itself. */
function versionsOf(live: LiveClass, week: GameRecord): GameRecord[] {
  const earlier = live.store.gameWith(week.corrects ?? "");
  return earlier ? [...versionsOf(live, earlier), week] : [week];
}

export async function childView(live: LiveClass, asked: string | undefined): Promise<Child> {
  const tally = await live.games.collectedTally();
  const { record, store } = live;
  const games = store.markedGames();
  const corrected = new Set(games.map(({ corrects }) => corrects));
  const weeks = games.filter(({ code }) => !corrected.has(code));
  const beganAt = (week: GameRecord): number => (versionsOf(live, week)[0] ?? week).createdAt;
  const week = weeks.find(({ code }) => code === asked) ?? weeks.at(-1);
  if (!record.isAtHome || !week) throw refusal("noSuchClass");
  const { language, rule } = week;
  const toLearn = new Set(stillToLearn(live, week).map(({ word }) => wordKey(word, language)));
  const tried = versionsOf(live, week).flatMap((version) => store.triesOf(version).words);
  const words = wordsOf(live, week).map((word) => ({
    word,
    isToLearn: week === weeks.at(-1) && toLearn.has(wordKey(word, language)),
    tries: tried
      .flatMap((each) => (each.word === word ? each.tries : []))
      .map(([, outcome, day, , written]) => ({
        date: dateOfDay(day),
        spelt: outcome !== "missed",
        typed: written?.typed,
      })),
  }));
  return {
    code: record.code,
    name: record.name,
    stars: tally.starsOf(CHILD),
    weeks: weeks.map((each) => ({ code: each.code, createdAt: beganAt(each) })),
    week: { ...toClassGame(week), createdAt: beganAt(week), language, rule, words },
    placeInScheme: record.placeInScheme,
  };
}

/** Words still to learn from the last week in this language, less the new and the dropped ones. */
function broughtAlong(live: LiveClass, { entries, language, leaveOut }: ChildsWords): Entry[] {
  const last = live.store.markedGames().findLast((week) => week.language === language);
  if (!last) return [];
  const keyOf = (word: string): string => wordKey(word, language);
  const left = new Set([...leaveOut, ...entries.map(({ word }) => word)].map(keyOf));
  const words = stillToLearn(live, last).filter(({ word }) => !left.has(keyOf(word)));
  return asList(words)?.entries ?? [];
}

/** Gives the code of the new week's game. Its `entries` have been checked. */
export async function setChildsWords(
  live: LiveClass,
  given: ChildsWords,
  base: Pick<Opening, "code" | "host" | "teacher">,
): Promise<string> {
  await live.games.tally();
  const { id, language, rule, placeInScheme, corrects } = given;
  if (corrects && !live.store.gameWith(corrects)) throw refusal("noSuchSession");
  const capitals = given.capitals ?? usualCapitals(given.entries, language);
  const carried = corrects ? [] : broughtAlong(live, given);
  const entries = [...given.entries, ...carried].slice(0, LIMITS.listEntries);
  const opening = { ...base, entries, options: { ...SPELLING_PRACTICE, language, capitals } };
  const code = await live.newGames.setOnce(id, { opening, place: { rule, corrects } });
  await live.putAndTell({ ...live.record, placeInScheme });
  return code;
}
