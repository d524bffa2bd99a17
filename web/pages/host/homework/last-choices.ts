// What this browser remembers of each class's last homework.

import { dayOfDate } from "#common/protocol/dates";
import { recall, remember } from "../../../ui/memory";
import { type Draft, packOf, type Task, taskIn } from "../draft";
import { type ClassChoice, forClass, type HomeworkChoices } from "./form";
import type { ClassPlan, Plan } from "./plan";

interface LastChoices extends Pick<HomeworkChoices, "lastUnit" | "days" | "showWords"> {
  list?: string;
  pack?: string;
  task?: Task;
  ofClass: ClassChoice;
}

declare module "../../../ui/memory" {
  interface Memory {
    homework?: Record<string, LastChoices | undefined>;
  }
}

/**
 * The choices made for this class's last homework. If `list` is a different list, the groups'
 * choices and the built-in list are dropped.
 */
export function lastHomeworkOf(code: string | undefined, list: string | undefined) {
  const { ofClass, task, pack, list: lastList, ...last } = recall().homework?.[code ?? ""] ?? {};
  const isSameList = list === undefined || list === lastList;
  return {
    ...last,
    ...task,
    ...forClass(code, isSameList ? ofClass : undefined),
    ...(pack && isSameList && { source: pack }),
    lastList,
    spells: task?.spells ?? true,
  };
}

export function rememberChoices(
  draft: Draft,
  { slots, outline }: Plan,
  { taught, isByGroup }: ClassPlan,
): void {
  const [{ opens = taught.today, due } = {}] = slots;
  // The scheme's levels are the class's, and the server has them.
  const { parts, spare } = (!outline.scheme && draft.classes?.[taught.code]) || {};
  const choices: LastChoices = {
    list: outline.name,
    lastUnit: slots[slots.length - 1]?.unit,
    days: due ? Math.max(1, dayOfDate(due) - dayOfDate(opens)) : undefined,
    pack: packOf(draft),
    task: taskIn(draft),
    showWords: draft.showWords,
    // Forget a group's numbered unit, such as "Week 3", or it would be set again next time.
    ofClass: {
      isByGroup: isByGroup || undefined,
      spare,
      parts: parts?.map(([group, { unit, ...choice }]) => [
        group,
        { ...choice, unit: unit && /\d/.test(unit) ? undefined : unit },
      ]),
    },
  };
  remember({ homework: { ...recall().homework, [taught.code]: choices } });
}
