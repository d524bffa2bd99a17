// What this browser remembers of each class's last homework.

import { type Memory, recall, remember } from "../../ui/memory";
import type { ClassChoice, Form } from "./form";

type LastChoices = Pick<Form, "list" | "lastUnit" | "days" | "task" | "showWords"> & {
  ofClass: ClassChoice;
};

declare module "../../ui/memory" {
  interface Memory {
    homework?: Record<string, LastChoices | undefined>;
  }
}

/** A form that comes with its words takes only how they are done from last time. */
export function firstForm(code: string | undefined, list: string | undefined): Form {
  const { ofClass, ...last } = recall().homework?.[code ?? ""] ?? { ofClass: {} };
  const isSameList = list === undefined || ("list" in last && last.list === list);
  return {
    ...last,
    ...(!isSameList && { list, lastUnit: undefined }),
    classes: code ? { [code]: { ...(isSameList && ofClass), isOn: true } } : {},
  };
}

export function rememberFor(code: string, choices: LastChoices): void {
  const homework: Memory["homework"] = { ...recall().homework, [code]: choices };
  remember({ homework });
}
