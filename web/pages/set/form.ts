// What has been chosen on the page that sets homework.

import type { TaskChoices } from "../host/draft";
import type { Selection } from "./outline";

/** The words of one group, or of a whole class, where they are not the form's. */
export interface PartChoice extends Selection {
  isOn?: boolean;
  list?: string;
}

export interface ClassChoice {
  isOn?: boolean;
  isByGroup?: boolean;
  /** The words under headings that no group was given go to every group. */
  sharesSpare?: boolean;
  /** By group, with "" for the whole class or for those who are left. */
  parts?: [group: string, choice: PartChoice][];
}

export interface Form {
  classes: Record<string, ClassChoice | undefined>;
  list?: string;
  /** "" is the whole list. Until one is chosen, it is the unit after `lastUnit`. */
  unit?: string;
  lastUnit?: string;
  isWeekly?: boolean;
  upTo?: string;
  /** The weeks that are skipped, counted from the first. */
  holidays?: number[];
  title?: string;
  opens?: string;
  due?: string;
  /** How long there was to do the last homework. */
  days?: number;
  task?: TaskChoices;
  showWords?: boolean;
}

export interface FormProps {
  form: Form;
  update(change: Partial<Form>): void;
}

export function choiceFor({ parts = [] }: ClassChoice, group: string): PartChoice {
  return new Map(parts).get(group) ?? {};
}

export function withChoice(ofClass: ClassChoice, group: string, choice: PartChoice): ClassChoice {
  return { ...ofClass, parts: [...new Map(ofClass.parts).set(group, choice)] };
}
