// Proposes whether each heading is a week, a group or neither, from where it stands among the others.

import { tally, wordsIn } from "./cells";
import type { Answer } from "./choices";
import type { Item } from "./items";
import { GROUP_WORD, UNIT_NUMBER } from "./names";

export const nameOf = ({ text }: Item): string => text.replace(/^[*_\s]{1,9}|[*_:\s]{1,9}$/g, "");

const weekIn = (item: Item | undefined): string | undefined =>
  item?.isHeading ? UNIT_NUMBER.exec(nameOf(item))?.[2] : undefined;

/** What a heading says beside its week, as far as its next dash or bracket. */
const besideWeek = (item: Item): string =>
  /[\p{L}\d][^–—:(),·|]*/u
    .exec(nameOf(item).replace(UNIT_NUMBER, "|").replaceAll(" - ", "|"))?.[0]
    .trim() ?? "";

/** "Week 1 – Red" becomes two headings, if Week 1 has another such heading or it says "group". */
function withWeeksApart(items: Item[]): Item[] {
  const weeks = items.filter((item) => weekIn(item) && besideWeek(item));
  const shared = weeks.filter((item, at) =>
    [weeks[at - 1], weeks[at + 1]].some(
      (other) => other && weekIn(other) === weekIn(item) && besideWeek(other) !== besideWeek(item),
    ),
  );
  const groups = new Set(shared.map(besideWeek));
  let lastWeek: string | undefined;
  return items.flatMap((item) => {
    const [week, before] = [weekIn(item), lastWeek];
    if (!week) return item;
    lastWeek = week;
    const rest = besideWeek(item);
    if (!groups.has(rest) && !GROUP_WORD.test(rest)) return item;
    return [...(week === before ? [] : [week]), rest].map((text) => ({ ...item, text }));
  });
}

/** Each stack of consecutive headings that has words under it. */
function stacksIn(items: Item[]): Item[][] {
  const stacks: Item[][] = [];
  let stack: Item[] = [];
  for (const item of items) {
    if (item.isHeading) stack.push(item);
    else if (
      stack.length > 0 &&
      item.rows.some(({ leftOut }) => leftOut !== "header" && leftOut !== "remark")
    ) {
      stacks.push(stack);
      stack = [];
    }
  }
  return stacks;
}

const couldBeName = (item: Item): boolean =>
  wordsIn(item.text) < 6 && !/[.!?]$|_{3}|: /.test(item.text);

export function withHeadingsNamed(given: Item[]): Item[] {
  const items = withWeeksApart(given);
  const stacks = stacksIn(items);
  const likely = new Map<Item, Answer>();

  // The weeks are the headings that say so. Failing those, they are two or more that have a number, such as a date.
  const hasNumber = (item: Item): boolean => /\d/.test(item.text) && !GROUP_WORD.test(item.text);
  const last = (stack: Item[], test: (item: Item) => unknown): Item | undefined =>
    stack.filter(test).pop();
  const named = stacks.map((stack) => last(stack, weekIn));
  const dated = stacks.map((stack) => last(stack, hasNumber));
  const weeks = named.some(Boolean) ? named : dated.filter(Boolean).length > 1 ? dated : [];
  const weekCounts = tally(weeks.map((week) => week && (weekIn(week) ?? week.text)));

  // A week's parts are the headings that stand straight above some of its words.
  const partsByWeek: Item[][] = [[]];
  const outer: Item[] = [];
  for (const [at, stack] of stacks.entries()) {
    const week = weeks[at];
    const place = week ? stack.indexOf(week) : -1;
    if (week) {
      likely.set(week, "unit");
      partsByWeek.push([]);
      // Where the weeks start again, what is above them names their group or their term.
      const above = last(stack.slice(0, place), couldBeName);
      if (above && (weekCounts.get(weekIn(week) ?? week.text) ?? 0) > 1) outer.push(above);
    }
    const below = stack.slice(place + 1).filter(couldBeName);
    const part = last(below, ({ text }) => GROUP_WORD.test(text)) ?? below.pop();
    if (part) partsByWeek[partsByWeek.length - 1]?.push(part);
  }
  const hasParts = partsByWeek.some(({ length }) => length > 1);
  if (outer.length > 1)
    for (const item of outer) likely.set(item, hasNumber(item) || hasParts ? "unit" : "group");

  // A part over all of its week's words is only a title, unless it is a group in another week.
  const firstHeadings = new Set(
    stacks.flatMap((stack, at) => (weeks[at] || stack[0] === items[0] ? stack : [])),
  );
  const isPart = (item: Item, parts: Item[]): boolean =>
    parts.length > 1 || !firstHeadings.has(item) || GROUP_WORD.test(item.text);
  const groups = new Set(
    partsByWeek.flatMap((parts) => parts.filter((item) => isPart(item, parts)).map(nameOf)),
  );
  for (const item of partsByWeek.flat()) if (groups.has(nameOf(item))) likely.set(item, "group");

  return items.map((item) =>
    item.isHeading ? { ...item, likely: item.likely ?? likely.get(item) ?? "out" } : item,
  );
}
