// Works out, from the form, what will be set to whom and when.

import type { Entry } from "#common/lists/entry";
import type { TeachersClass } from "#common/protocol/class-views";
import { addDays } from "#common/protocol/dates";
import { LIMITS } from "#common/protocol/limits";
import { LEVELS, SCHEMES, USUAL_LEVEL } from "#common/protocol/schemes";
import { t } from "#i18n";
import { groupsIn } from "../../class/taught-class";
import { type ClassChoice, choiceFor, type HomeworkChoices, type PartChoice } from "./form";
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

/**
 * One week of the schedule. `place` counts the weeks that have homework, from 0; a holiday has
 * none.
 */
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

export function unitIn({ units, list }: Outline, form: HomeworkChoices): string | undefined {
  const { unit, isWeekly } = form;
  const lastUnit = form.lastList === keyOf(list) && form.lastUnit;
  const chosen = units.find((each) => each === unit);
  if (chosen || (unit === "" && !isWeekly && !list.scheme)) return chosen;
  const next = lastUnit ? units[units.indexOf(lastUnit) + 1] : undefined;
  return next ?? (isWeekly || units.some((each) => /\d/.test(each)) ? units[0] : undefined);
}

function slotsOf(
  form: HomeworkChoices,
  { units, list }: Outline,
  unit: string | undefined,
  today: string,
): Slot[] {
  const start = form.opens ?? today;
  const due =
    form.due === null ? undefined : (form.due ?? addDays(start, form.days ?? DAYS_IN_WEEK - 1));
  if (!form.isWeekly || !unit) return [{ unit, place: 0, opens: form.opens, due }];
  const from = units.slice(units.indexOf(unit)).slice(0, LIMITS.weeksAtOnce);
  const toEndOfTerm = list.scheme && WEEKS_IN_TERM - (units.indexOf(unit) % WEEKS_IN_TERM);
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
 * The unit and tag that a target gets in one week. In a group's own list, that is the unit with the
 * same name or, failing that in weekly homework, the same position.
 */
function wordsFor(
  { outline, unit: own, parts }: Target,
  slot: Slot,
  isWeekly?: boolean,
): { unit?: string; entries: Entry[] } {
  const { units } = outline;
  // Each year of the scheme has its own names for Week 1 to Week 36.
  const sameOf = outline.list.scheme ? weekNumberIn : String;
  const same = units.find((each) => slot.unit && sameOf(each) === sameOf(slot.unit));
  const place = (own ? units.indexOf(own) : 0) + (slot.place ?? 0);
  const unit = isWeekly
    ? (!own && same) || units[place]
    : own === undefined
      ? same
      : own || undefined;
  return { unit, entries: isWeekly && !unit ? [] : entriesFor(outline, unit, parts) };
}

/** A group's year and level in the scheme: as chosen on the form, or else as the class last had them. */
function levelFor(
  ofClass: ClassChoice,
  { placeInScheme: place }: TeachersClass,
  year: string,
  group: string,
): PartChoice & { list: string; part: string } {
  const last = place?.levels.find((each) => (each.group ?? "") === group);
  // A group that was on the class's year moves with it.
  const lastYear = last?.scheme === place?.scheme ? undefined : last?.scheme;
  const { isOn, list, part } = choiceFor(ofClass, group);
  return {
    isOn,
    list: SCHEMES.find(({ id }) => id === list)?.id ?? lastYear ?? year,
    part: LEVELS.find((level) => level === part) ?? last?.level ?? USUAL_LEVEL,
  };
}

function targetsOf(
  form: HomeworkChoices,
  taught: TeachersClass,
  outlines: [Outline, ...Outline[]],
): Pick<ClassPlan, "isByGroup" | "targets"> {
  const ofClass = form.classes?.[taught.code] ?? {};
  const groups = groupsIn(taught);
  const [main] = outlines;
  const lists = listsByGroup(
    main.list.name,
    outlines.map(({ list }) => list.name),
    groups,
  );
  const routesIn = ({ parts }: Outline): Route[] => routesOf(parts, groups, ofClass.spare);
  const { scheme } = main.list;
  const someHaveOwn =
    Boolean(scheme) ||
    lists.size > 0 ||
    groups.some((group) => partsFor(group, routesIn(main)).length > 0);
  const isByGroup = groups.length > 0 && main.rows.length > 0 && (ofClass.isByGroup ?? someHaveOwn);
  const targetFor = (group: string, pupils: number): Target => {
    if (scheme) {
      const { isOn = true, list, part } = levelFor(ofClass, taught, scheme.id, group);
      const outline = outlines.find((each) => keyOf(each.list) === list) ?? main;
      return { group, pupils, isOn: !isByGroup || isOn, outline, parts: [part] };
    }
    const { isOn, list = lists.get(group), unit: ownUnit, part } = choiceFor(ofClass, group);
    const outline = outlines.find((each) => each.list.name === list) ?? main;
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
    return { group, pupils, isOn: !isByGroup || (isOn ?? hasWords), outline, unit, parts };
  };
  if (!isByGroup) return { isByGroup, targets: [targetFor("", taught.pupils.length)] };
  const ofGroups = groups.map((group) =>
    targetFor(group, taught.pupils.filter((pupil) => pupil.group === group).length),
  );
  const left = ofGroups.reduce(
    (count, { isOn, pupils }) => count - (isOn ? pupils : 0),
    taught.pupils.length,
  );
  return { isByGroup, targets: [...ofGroups, ...(left > 0 ? [targetFor("", left)] : [])] };
}

function weekOf(
  form: HomeworkChoices,
  slot: Slot,
  { taught, isByGroup, targets }: Omit<ClassPlan, "weeks">,
  main: Outline,
): Week {
  const given = targets
    .filter(({ isOn }) => isOn)
    .map((target) => ({ target, ...wordsFor(target, slot, form.isWeekly) }));
  const whole = isByGroup ? undefined : given[0];
  const name = whole
    ? (whole.unit ?? whole.target.outline.list.name)
    : (slot.unit ?? main.list.name);
  // A title that named one year's pattern would mislead those who have another's.
  const hasOtherYear = main.list.scheme && !whole && given.some(({ unit }) => unit !== slot.unit);
  return {
    title:
      (!form.isWeekly && form.title?.trim()) ||
      (main.list.scheme
        ? hasOtherYear
          ? weekNumberIn(name)
          : name
        : titleFrom(name, groupsIn(taught))) ||
      t`Homework`,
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
  const [outline, outlines] = [outlineOf(first), others.map(outlineOf)];
  const unit = unitIn(outline, form);
  const shown = { ...form, isWeekly: form.isWeekly && unit !== undefined && taught.length > 0 };
  const slots = slotsOf(shown, outline, unit, today);
  const units = new Set(slots.map((slot) => slot.unit));
  const parts = new Set(
    outline.rows.filter((row) => !unit || units.has(row.unit)).map(({ group }) => group),
  );
  const classes = taught.map((each): ClassPlan => {
    const given = targetsOf(shown, each, [outline, ...outlines]);
    const routes = routesOf(outline.parts, groupsIn(each), form.classes?.[each.code]?.spare);
    const spare = routes.filter(({ part, isSpare }) => isSpare && parts.has(part) && !first.scheme);
    const planned = { taught: each, ...given, spare };
    const weeks = slots
      .filter(({ place }) => place !== undefined)
      .map((slot) => weekOf(shown, slot, planned, outline));
    return { ...planned, weeks };
  });
  return { outline, unit, slots, classes };
}

/** Whether she has yet to say who gets a part. */
export function hasSpareToAsk({ classes }: HomeworkChoices, { taught, spare }: ClassPlan): boolean {
  const answered = new Map(classes?.[taught.code]?.spare);
  return spare.some(({ part }) => !answered.has(part));
}
