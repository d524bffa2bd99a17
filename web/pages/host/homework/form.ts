// The choices that only homework has.

import type { Recipient } from "./parts";

/** The list, week and part chosen for one group or class, overriding those at the top of the form. */
export interface GroupChoice {
  isOn?: boolean;
  list?: string;
  /** For either, "" is all of them. */
  unit?: string;
  part?: string;
}

export interface ClassChoice {
  isOn?: boolean;
  isByGroup?: boolean;
  /** Who gets each of the list's parts that is named unlike any group. */
  spare?: [part: string, to: Recipient][];
  /** By group. "" is the whole class or, when homework is set group by group, everyone else. */
  parts?: [group: string, choice: GroupChoice][];
}

export interface HomeworkChoices {
  classes?: Record<string, ClassChoice | undefined>;
  /** "" is the whole list. Until one is chosen, it is the unit after `lastUnit`. */
  unit?: string;
  /** Where everyone has the same words: the part of the list that they get. By default, all. */
  part?: string;
  /** The kept list, or the scheme, that was set last time, and how far it had got. */
  lastList?: string;
  lastUnit?: string;
  isWeekly?: boolean;
  upTo?: string;
  /** The weeks that are skipped, counted from the first. */
  holidays?: number[];
  title?: string;
  opens?: string;
  /** Null if the teacher has cleared it. Undefined gives the default date. */
  due?: string | null;
  /** The days allowed for the last homework, from which the default due date is worked out. */
  days?: number;
  showWords?: boolean;
}

export function choiceFor({ parts = [] }: ClassChoice, group: string): GroupChoice {
  return new Map(parts).get(group) ?? {};
}

export function withChoice(ofClass: ClassChoice, group: string, choice: GroupChoice): ClassChoice {
  return { ...ofClass, parts: [...new Map(ofClass.parts).set(group, choice)] };
}

/** The form's fields with only this class chosen, for a race and for homework. */
export function forClass(code: string | undefined, choice?: ClassChoice) {
  return { class: code, classes: code ? { [code]: { ...choice, isOn: true } } : {} };
}

/** Clears the choices that made sense only for the previous list. */
export function withOtherWords({ classes = {} }: HomeworkChoices): HomeworkChoices {
  const ticks = Object.entries(classes).map(([code, ofClass]) => [code, { isOn: ofClass?.isOn }]);
  return {
    unit: undefined,
    part: undefined,
    isWeekly: false,
    upTo: undefined,
    holidays: undefined,
    classes: Object.fromEntries(ticks),
  };
}
