// Works out, from the form, what will be set to whom and when.

import { t } from "#i18n";
import type { TeachersClass } from "../../../worker/common/class-protocol";
import { addDays } from "../../../worker/common/dates";
import { LIMITS } from "../../../worker/common/limits";
import { HEADING_PARTS } from "../../../worker/common/lists/arrange";
import type { Entry } from "../../../worker/common/lists/entry";
import { caseless, characters } from "../../../worker/common/text";
import { groupsIn } from "../class/groups-in";
import { choiceFor, type Form } from "./form";
import {
  entriesFor,
  namesGroup,
  type Outline,
  outlineOf,
  type Selection,
  type WordList,
} from "./outline";

const DAYS_IN_WEEK = 7;

/** A group, those who are left ("" beside groups) or a whole class ("" alone), and where its words come from. */
export interface Target extends Selection {
  group: string;
  pupils: number;
  isOn: boolean;
  outline: Outline;
}

/** With no `place` among the units that are set, it is a holiday. */
export interface Slot {
  unit?: string;
  place?: number;
  opens?: string;
  due: string;
}

interface Week extends Pick<Slot, "opens" | "due"> {
  title: string;
  parts: { group?: string; entries: Entry[] }[];
}

export interface ClassPlan {
  taught: TeachersClass;
  isByGroup: boolean;
  targets: Target[];
  weeks: Week[];
}

export interface Plan {
  outline: Outline;
  unit?: string;
  slots: Slot[];
  classes: ClassPlan[];
}

function unitIn({ units }: Outline, { unit, lastUnit, isWeekly }: Form): string | undefined {
  // A unit loses a part of its name when that part is given to a group.
  const chosen =
    units.find((each) => each === unit) ??
    units.find((each) => unit?.startsWith(each + HEADING_PARTS));
  if (chosen || (unit === "" && !isWeekly)) return chosen;
  const next = lastUnit ? units[units.indexOf(lastUnit) + 1] : undefined;
  return next ?? (isWeekly || units.some((each) => /\d/.test(each)) ? units[0] : undefined);
}

function slotsOf(form: Form, { units }: Outline, unit: string | undefined, today: string): Slot[] {
  const start = form.opens ?? today;
  const due = form.due ?? addDays(start, form.days ?? DAYS_IN_WEEK - 1);
  if (!form.isWeekly || !unit) return [{ unit, place: 0, opens: form.opens, due }];
  const from = units.slice(units.indexOf(unit)).slice(0, LIMITS.weeksAtOnce);
  const left = from.slice(0, from.indexOf(form.upTo ?? "") + 1 || undefined);
  const slots: Slot[] = [];
  for (let [week, place] = [0, 0]; place < left.length; week++) {
    const dates = {
      opens: addDays(start, week * DAYS_IN_WEEK),
      due: addDays(due, week * DAYS_IN_WEEK),
    };
    slots.push(
      form.holidays?.includes(week) ? dates : { ...dates, unit: left[place], place: place++ },
    );
  }
  return slots;
}

/** In another list than the form's, it is the unit of the same name or, week by week, in the same place. */
function selectionFor(
  { outline: { units }, unit: own, tag }: Target,
  slot: Slot,
  isWeekly?: boolean,
): Selection | undefined {
  if (!isWeekly)
    return {
      tag,
      unit: own === undefined ? units.find((each) => each === slot.unit) : own || undefined,
    };
  const place = (own ? units.indexOf(own) : 0) + (slot.place ?? 0);
  const unit = (!own && units.find((each) => each === slot.unit)) || units[place];
  return unit ? { tag, unit } : undefined;
}

/** Pupils read it, so it names no group. */
function titleFrom(name: string, groups: string[]): string {
  const named = groups
    .filter((group) => characters(group).length > 2)
    .map((group) => caseless(group));
  const parts = name
    .split(HEADING_PARTS)
    .filter((part) => !groups.some((group) => namesGroup(part, group)));
  const isPlain = (part: string): boolean => {
    const words = ` ${caseless(part).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
    return !named.some((group) => words.includes(` ${group.replace(/[^\p{L}\p{N}]+/gu, " ")} `));
  };
  const title = parts
    .flatMap((part) => (isPlain(part) ? part : part.split(" ").filter(isPlain).join(" ") || []))
    .filter(isPlain);
  return (
    characters(title.join(HEADING_PARTS)).slice(0, LIMITS.listNameLength).join("").trim() ||
    t`Homework`
  );
}

function targetsOf(
  form: Form,
  taught: TeachersClass,
  outlineFor: (list?: string) => Outline,
): Pick<ClassPlan, "isByGroup" | "targets"> {
  const ofClass = form.classes[taught.code] ?? {};
  const groups = groupsIn(taught);
  const targetFor = (group: string, pupils: number, isOnAtFirst: boolean): Target => {
    const { isOn = isOnAtFirst, list, unit, tag } = choiceFor(ofClass, group);
    const outline = outlineFor(list);
    const isKnown = tag === "" || outline.tags.some((each) => each === tag);
    const proposed = outline.tags.find((each) => group && namesGroup(each, group));
    const known = unit === "" || outline.units.some((each) => each === unit) ? unit : undefined;
    return { group, pupils, isOn, outline, unit: known, tag: isKnown ? tag : proposed };
  };
  const ofGroups = groups.map((group) =>
    targetFor(group, taught.pupils.filter((pupil) => pupil.group === group).length, true),
  );
  const isByGroup = groups.length > 0 && (ofClass.isByGroup ?? ofGroups.some(({ tag }) => tag));
  if (!isByGroup)
    return { isByGroup, targets: [{ ...targetFor("", taught.pupils.length, true), isOn: true }] };
  const left = ofGroups.reduce(
    (count, { isOn, pupils }) => count - (isOn ? pupils : 0),
    taught.pupils.length,
  );
  return { isByGroup, targets: [...ofGroups, ...(left > 0 ? [targetFor("", left, false)] : [])] };
}

function weekOf(
  form: Form,
  slot: Slot,
  { taught, isByGroup, targets }: Omit<ClassPlan, "weeks">,
  main: Outline,
): Week {
  const given = targets
    .filter(({ isOn }) => isOn)
    .map((target) => ({ target, selection: selectionFor(target, slot, form.isWeekly) }));
  const whole = isByGroup ? undefined : given[0];
  const name = whole
    ? (whole.selection?.unit ?? whole.target.outline.list.name)
    : (slot.unit ?? main.list.name);
  return {
    title: (!form.isWeekly && form.title?.trim()) || titleFrom(name, groupsIn(taught)),
    opens: slot.opens,
    due: slot.due,
    parts: given.map(({ target, selection }) => ({
      group: target.group || undefined,
      entries: selection ? entriesFor(target.outline, selection) : [],
    })),
  };
}

/** `lists` has the form's own first, and any that groups have been given. */
export function planOf(
  form: Form,
  taught: TeachersClass[],
  [first, ...others]: [WordList, ...WordList[]],
  today: string,
): Plan {
  const groups = taught.flatMap(groupsIn);
  const tags = taught.flatMap(
    ({ code }) => form.classes[code]?.parts?.map(([, { tag }]) => tag) ?? [],
  );
  const isForGroup = (heading: string): boolean =>
    tags.includes(heading) || groups.some((group) => namesGroup(heading, group));
  const outline = outlineOf(first, isForGroup);
  const outlines = others.map((list) => outlineOf(list, isForGroup));
  const outlineFor = (name?: string): Outline =>
    outlines.find(({ list }) => list.name === name) ?? outline;
  const unit = unitIn(outline, form);
  const shown = { ...form, isWeekly: form.isWeekly && unit !== undefined };
  const slots = slotsOf(shown, outline, unit, today);
  const classes = taught.map((each): ClassPlan => {
    const planned = { taught: each, ...targetsOf(shown, each, outlineFor) };
    const weeks = slots
      .filter(({ place }) => place !== undefined)
      .map((slot) => weekOf(shown, slot, planned, outline));
    return { ...planned, weeks };
  });
  return { outline, unit, slots, classes };
}
