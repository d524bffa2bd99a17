// Sends the planned homework to the server, class by class. For a teacher's own words, the server
// spots a week with the same contents, so it is not set twice, even from another tab or by a
// colleague.

import type { Weeks } from "#common/protocol/class-views";
import { UserError } from "#common/protocol/errors";
import { LEVELS, USUAL_LEVEL } from "#common/protocol/schemes";
import type { Options, View } from "#common/protocol/views";
import { t } from "#i18n";
import { createGame } from "../../../game/start-game";
import { answerTo, classApi, toApiError } from "../../../net/api";
import { sendOnce } from "../../../net/host-calls";
import { messageOf } from "../../../ui/toast";
import { nameOf } from "../../lists/keep-list";
import { blankDraft } from "../../lists/list-draft";
import { type Draft, listIn } from "../draft";
import { rememberChoices } from "./last-choices";
import { keyOf } from "./outline";
import { type ClassPlan, type Plan, weeksToSet } from "./plan";

export interface Outcome {
  code: string;
  name: string;
  /** All of this homework had been set already. */
  wasSet?: boolean;
  problem?: string;
  /** The problem may be temporary, so it is worth trying again. */
  mayPass?: boolean;
}

export function createOnce(options: Options): Promise<View> {
  return sendOnce(options, (id) => createGame({ ...options, id }));
}

/** A built-in list is one game for the whole class. Gives how many games are new. */
async function setBuiltIn(
  { taught, weeks: [week] }: ClassPlan,
  options: Options,
  title?: string,
): Promise<number> {
  const { opens, due } = week ?? {};
  await createOnce({ ...options, format: "homework", class: taught.code, title, opens, due });
  return 1;
}

async function setOwnWords(
  { taught: { code }, targets, weeks }: ClassPlan,
  { entries, ...task }: Options,
  place: Pick<Weeks, "place" | "placeInScheme">,
): Promise<number> {
  const options = { ...task, language: targets.find(({ isOn }) => isOn)?.outline.language };
  const json = { id: Object.values(options).join(), options, weeks: weeksToSet(weeks), ...place };
  return (await answerTo(classApi["set-homework"].$post({ param: { code }, json }))).made;
}

function assertCanBeSet({ taught: { name }, targets, weeks }: ClassPlan): void {
  const given = targets.filter(({ isOn }) => isOn);
  if (given.length === 0) throw new UserError(t`Tick a group of ${name}, or untick the class.`);
  if (new Set(given.map(({ outline }) => outline.language)).size > 1)
    throw new UserError(
      t`The lists for ${name} are in different languages. Set them one at a time.`,
    );
  const empty = given.find((_, at) => weeks.every(({ parts }) => parts[at]?.entries.length === 0));
  if (empty) throw new UserError(t`There are no words for ${empty.group || name}. Choose others.`);
}

/** What the server is to remember, so that next week can follow on from any device. */
function placeAfter(
  draft: Draft,
  { outline, slots }: Plan,
  { targets }: ClassPlan,
): Pick<Weeks, "place" | "placeInScheme"> {
  const unit = slots[slots.length - 1]?.unit;
  const scheme = outline.scheme?.id;
  const list = nameOf(listIn(draft) ?? blankDraft());
  if (!scheme) return list ? { place: { list, unit } } : {};
  const levels = targets.map(({ group, outline, parts }) => ({
    group: group || undefined,
    scheme: keyOf(outline),
    level: LEVELS.find((level) => parts?.includes(level)) ?? USUAL_LEVEL,
  }));
  return { placeInScheme: { scheme, unit, levels } };
}

export function send(draft: Draft, plan: Plan, options: Options): Promise<Outcome[]> {
  if (options.entries) plan.classes.forEach(assertCanBeSet);

  const setFor = async (each: ClassPlan): Promise<Outcome> => {
    const { code, name } = each.taught;
    try {
      const made = await (options.entries
        ? setOwnWords(each, options, placeAfter(draft, plan, each))
        : setBuiltIn(each, options, draft.title?.trim() || undefined));
      rememberChoices(draft, plan, each);
      return { code, name, wasSet: made === 0 };
    } catch (error) {
      return { code, name, problem: messageOf(error), mayPass: toApiError(error).passing };
    }
  };
  return Promise.all(plan.classes.map(setFor));
}
