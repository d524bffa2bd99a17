// Games that are made from the words that pupils have yet to learn.

import { refusal } from "#common/protocol/refusal";
import { isSpelling } from "#common/protocol/rules";
import type { Options, Rules, View } from "#common/protocol/views";
import type { Opening } from "../game/setup";
import { logError } from "../storage/faults";
import { asList, oneGame } from "./learning";
import type { LiveClass } from "./live-class";

export const SPELLING_PRACTICE: Options = {
  format: "homework",
  rules: "spelling",
  picture: "balloons",
};

export async function ofHardestWords(
  { games, record }: LiveClass,
  rules: Rules | undefined,
): Promise<Omit<Opening, "host">> {
  const list = asList((await games.tally()).learning.hardest());
  if (!list) throw refusal("nothingMissed");
  const { language, entries } = list;
  const picture: Options["picture"] = isSpelling({ rules }) ? "balloons" : undefined;
  const count = entries.length;
  const options = { class: record.code, rules, picture, language, shuffle: true, count };
  return { options, topic: "hardestWords", entries };
}

/** Of the pupil's words to learn, it takes those that were tried longest ago. */
export async function beginPractice(live: LiveClass, browser: string): Promise<View> {
  const { games, newGames, store } = live;
  // This also brings `store.tally` up to date for the pupil.
  const pupil = await live.pupilOutOfTest(browser);
  const words = store.tally.learning.of(pupil.id);
  const list = asList(oneGame(words, ({ practisedAt }) => practisedAt));
  if (!list) throw refusal("nothingToPractise");
  const { language, entries } = list;
  const options = { ...SPELLING_PRACTICE, language, shuffle: true };
  const view = await newGames.openPractice({ host: null, options, entries }, pupil.id);
  await live.catchUp();
  await games.retirePractices(pupil.id, view.code).catch(logError);
  return view;
}
