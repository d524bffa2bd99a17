// Works out, from the form, what will be set to whom and when.

import type { Entry } from "#common/lists/entry";
import type { TeachersClass } from "#common/protocol/class-views";
import { addDays } from "#common/protocol/dates";
import { LIMITS } from "#common/protocol/limits";
import { LEVELS, SCHEMES, USUAL_LEVEL } from "#common/protocol/schemes";
import { t } from "#i18n";
import { groupsIn } from "../../class/taught-class";
import { type ClassChoice, choiceFor, type GroupChoice, type HomeworkChoices } from "./form";
import { entriesFor, keyOf, type Outline, outlineOf, ruleOf, type WordList } from "./outline";
import { partsFor, type Route, routesOf } from "./parts";
import { listsByGroup, titleFrom } from "./proposals";

const DAYS_IN_WEEK = 7;
/** Of the spelling scheme. */
const WEEKS_IN_TERM = 12;

/**
 * Some pupils, and where their words come from. `group` is "" for a whole class or, beside named
 * groups, for everyone else.
 */
export interface Target {
  group: string;
  pupils: number;
  isOn: boolean;
  outline: Outline;
  unit?: string;
  /** The parts of the list that it gets. Absent if it gets them all. */
  parts?: string[];
}

type TargetWords = Omit<Target, "group" | "pupils">;

/** The form's own list, and then any that groups have been given. */
type Outlines = [Outline, ...Outline[]];

/** One week of the schedule. `place` counts the weeks with homework from 0. A holiday has none. */
export interface Slot {
  unit?: string;
  place?: number;
  opens?: string;
  due?: string;
}

interface Week extends Pick<Slot, "opens" | "due"> {
  title: string;
  parts: { group?: string; entries: Entry[]; rule?: string }[];
}

export interface ClassPlan {
  taught: TeachersClass;
  isByGroup: boolean;
  targets: Target[];
  weeks: Week[];
  /** The parts that are being set, and are named unlike any group. */
  spare: Route[];
}

export interface Plan {
  outline: Outline;
  unit?: string;
  slots: Slot[];
  classes: ClassPlan[];
}

/** The unit that is chosen, or else the one after last time's. Undefined is the whole list. */
export function unitIn(outline: Outline, form: HomeworkChoices): string | undefined {
  const { units, scheme } = outline;
  const { unit, isWeekly } = form;
  const lastUnit = form.lastList === keyOf(outline) && form.lastUnit;
  const chosen = units.find((each) => each === unit);
  if (chosen || (unit === "" && !isWeekly && !scheme)) return chosen;
  const next = lastUnit ? units[units.indexOf(lastUnit) + 1] : undefined;
  return next ?? (isWeekly || units.some((each) => /\d/.test(each)) ? units[0] : undefined);
}

function slotsOf(
  form: HomeworkChoices,
  { units, scheme }: Outline,
  unit: string | undefined,
  today: string,
): Slot[] {
  const start = form.opens ?? today;
  const due =
    form.due === null ? undefined : (form.due ?? addDays(start, form.days ?? DAYS_IN_WEEK - 1));
  if (!form.isWeekly || !unit) return [{ unit, place: 0, opens: form.opens, due }];
  const from = units.slice(units.indexOf(unit)).slice(0, LIMITS.weeksAtOnce);
  const toEndOfTerm = scheme && WEEKS_IN_TERM - (units.indexOf(unit) % WEEKS_IN_TERM);
  const left = from.slice(0, from.indexOf(form.upTo ?? "") + 1 || toEndOfTerm);
  const slots: Slot[] = [];
  for (let [week, place] = [0, 0]; place < left.length; week++) {
    const dates = {
      opens: addDays(start, week * DAYS_IN_WEEK),
      due: due && addDays(due, week * DAYS_IN_WEEK),
    };
    slots.push(
      form.holidays?.includes(week) ? dates : { ...dates, unit: left[place], place: place++ },
    );
  }
  return slots;
}

/** The "Week 7" of "Week 7: The prefix mis-". */
const weekNumberIn = (unit: string): string => unit.replace(/:.*/, "");

/**
 * The unit and words that a target gets in one week. In a group's own list, that is the unit with the
 * same name or, failing that in weekly homework, the same position.
 */
function wordsFor(
  { outline, unit: own, parts }: Target,
  slot: Slot,
  isWeekly?: boolean,
): { unit?: string; entries: Entry[] } {
  const { units } = outline;
  // Each year of the scheme has its own names for Week 1 to Week 36.
  const sameOf = outline.scheme ? weekNumberIn : String;
  const same = units.find((each) => slot.unit && sameOf(each) === sameOf(slot.unit));
  const place = (own ? units.indexOf(own) : 0) + (slot.place ?? 0);
  const unit = isWeekly ? (!own && same) || units[place] : (own ?? same) || undefined;
  return { unit, entries: isWeekly && !unit ? [] : entriesFor(outline, unit, parts) };
}

/** A group's year and level in the scheme: as chosen on the form, or else as the class last had them. */
function schemeWordsFor(
  group: string,
  { isOn = true, list, part }: GroupChoice,
  { placeInScheme: place }: TeachersClass,
  outlines: Outlines,
): TargetWords {
  const last = place?.levels.find((each) => (each.group ?? "") === group);
  // A group that was on the class's year moves with it.
  const lastYear = last?.scheme === place?.scheme ? undefined : last?.scheme;
  const year = SCHEMES.find(({ id }) => id === list)?.id ?? lastYear;
  const outline = outlines.find((each) => keyOf(each) === year) ?? outlines[0];
  const level = LEVELS.find((each) => each === part) ?? last?.level ?? USUAL_LEVEL;
  return { isOn, outline, parts: [level] };
}

function targetsOf(
  ofClass: ClassChoice,
  taught: TeachersClass,
  outlines: Outlines,
): Pick<ClassPlan, "isByGroup" | "targets"> {
  const groups = groupsIn(taught);
  const [main] = outlines;
  const names = outlines.map(({ name }) => name);
  const lists = listsByGroup(main.name, names, groups);
  const routesIn = ({ parts }: Outline): Route[] => routesOf(parts, groups, ofClass.spare);
  const someHaveOwn =
    Boolean(main.scheme) ||
    lists.size > 0 ||
    groups.some((group) => partsFor(group, routesIn(main)).length > 0);
  const isByGroup = groups.length > 0 && main.rows.length > 0 && (ofClass.isByGroup ?? someHaveOwn);
  const ownWordsFor = (group: string, choice: GroupChoice): TargetWords => {
    const { isOn, list = lists.get(group), unit: ownUnit, part } = choice;
    const outline = outlines.find(({ name }) => name === list) ?? main;
    const unit = ["", ...outline.units].find((each) => each === ownUnit);
    const routes = routesIn(outline);
    const chosen = outline.parts.filter((each) => each === part);
    const own = chosen.length > 0 ? chosen : partsFor(group, routes);
    const shared = routes.filter(
      ({ to }) => to.includes("all") || (!isByGroup && !chosen.length && !to.includes("nobody")),
    );
    const parts = part === "" ? undefined : [...own, ...shared.map((route) => route.part)];
    // If other groups have their own words, one with none starts unticked, or it would get the
    // whole list.
    const hasWords = own.length > 0 || Boolean(unit ?? list) || (group !== "" && !someHaveOwn);
    return { isOn: isOn ?? hasWords, outline, unit, parts };
  };
  const targetFor = (group: string, pupils: number): Target => {
    const wordsOf = main.scheme ? schemeWordsFor : ownWordsFor;
    const words = wordsOf(group, choiceFor(ofClass, group), taught, outlines);
    return { ...words, group, pupils, isOn: !isByGroup || words.isOn };
  };
  if (!isByGroup) return { isByGroup, targets: [targetFor("", taught.pupils.length)] };
  const ofGroups = groups.map((group) =>
    targetFor(group, taught.pupils.filter((pupil) => pupil.group === group).length),
  );
  const isServed = (group?: string): boolean =>
    ofGroups.some((target) => target.isOn && target.group === group);
  const left = taught.pupils.filter(({ group }) => !isServed(group)).length;
  return { isByGroup, targets: [...ofGroups, ...(left > 0 ? [targetFor("", left)] : [])] };
}

function weekOf(
  form: HomeworkChoices,
  slot: Slot,
  { taught, isByGroup, targets }: Omit<ClassPlan, "weeks" | "spare">,
  main: Outline,
): Week {
  const given = targets
    .filter(({ isOn }) => isOn)
    .map((target) => ({ target, ...wordsFor(target, slot, form.isWeekly) }));
  const whole = isByGroup ? undefined : given[0];
  const name = whole ? (whole.unit ?? whole.target.outline.name) : (slot.unit ?? main.name);
  // A title that named one year's pattern would mislead those who have another's.
  const hasOtherYear = !whole && given.some(({ unit }) => unit !== slot.unit);
  const inScheme = hasOtherYear ? weekNumberIn(name) : name;
  const proposed = main.scheme ? inScheme : titleFrom(name, groupsIn(taught));
  return {
    title: (!form.isWeekly && form.title?.trim()) || proposed || t`Homework`,
    opens: slot.opens,
    due: slot.due,
    parts: given.map(({ target, unit, entries }) => ({
      group: target.group || undefined,
      entries,
      rule: ruleOf(target.outline, unit),
    })),
  };
}

/** Nothing is set for a group, or a week, that has no words. */
export function weeksToSet(weeks: Week[]): Week[] {
  return weeks
    .map((week) => ({ ...week, parts: week.parts.filter(({ entries }) => entries.length > 0) }))
    .filter(({ parts }) => parts.length > 0);
}

/** `lists` has the form's own first, and any that groups have been given. */
export function planOf(
  form: HomeworkChoices,
  taught: TeachersClass[],
  [first, ...others]: [WordList, ...WordList[]],
  today: string,
): Plan {
  const outline = outlineOf(first);
  const outlines: Outlines = [outline, ...others.map(outlineOf)];
  const unit = unitIn(outline, form);
  const shown = { ...form, isWeekly: form.isWeekly && unit !== undefined && taught.length > 0 };
  const slots = slotsOf(shown, outline, unit, today);
  const units = new Set(slots.map((slot) => slot.unit));
  const parts = new Set(
    outline.rows.filter((row) => !unit || units.has(row.unit)).map(({ group }) => group),
  );
  const classes = taught.map((each): ClassPlan => {
    const ofClass = form.classes?.[each.code] ?? {};
    const planned = { taught: each, ...targetsOf(ofClass, each, outlines) };
    const routes = routesOf(outline.parts, groupsIn(each), ofClass.spare);
    const spare = routes.filter(({ part, isSpare }) => isSpare && parts.has(part) && !first.scheme);
    const weeks = slots
      .filter(({ place }) => place !== undefined)
      .map((slot) => weekOf(shown, slot, planned, outline));
    return { ...planned, weeks, spare };
  });
  return { outline, unit, slots, classes };
}

/** Whether the teacher has yet to say who gets a part. */
export function hasSpareToAsk({ classes }: HomeworkChoices, { taught, spare }: ClassPlan): boolean {
  const answered = new Map(classes?.[taught.code]?.spare);
  return spare.some(({ part }) => !answered.has(part));
}
