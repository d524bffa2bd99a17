// What this browser remembers of each class's last homework.

import { type Memory, recall, remember } from "../../../ui/memory";
import type { Task } from "../draft.ts";
import { type ClassChoice, forClass, type HomeworkChoices } from "./form";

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

export function rememberFor(code: string, choices: LastChoices): void {
  const homework: Memory["homework"] = { ...recall().homework, [code]: choices };
  remember({ homework });
}
