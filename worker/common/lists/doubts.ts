// Proposes what each line is that is unlike the others.

import { breakIn, clueMarkIn, hasLetter, isRun, shareOf, wordsIn } from "./cells";
import type { Answer, Layout } from "./choices";
import { bareText, type Item, labelled } from "./items";
import { labelOf } from "./names";
import { entriesWritten } from "./notation";
import { type Oddness, oddness, type Setting } from "./oddness";
import { compare, type Likeness, type Shape } from "./unlike";

const clueOf = (item: Item | undefined): string => item?.rows[0]?.cells[1] ?? "";

function shapeOf(item: Item, { separates }: Layout): Pick<Shape, "text" | "cutBy" | "weight"> {
  const words = item.rows.map(({ cells: [word = ""] }) => word);
  const own = breakIn(bareText(item.text));
  const weight = Math.max(1, words.length);
  if (separates === "words") {
    // A run is judged whole only if it does not read as one: a sentence has commas too.
    const isOne =
      words.length > 1 && (isRun(item.text) || own === undefined) && !/[\d:]/.test(item.text);
    if (!isOne) return { text: bareText(item.text), weight: 1 };
    // Two entries are too few to vouch for their line, as in "Thanks, Jo".
    return { text: words.length > 2 ? "word" : (words[0] ?? ""), cutBy: ",", weight };
  }
  if (separates === "nothing")
    return { text: labelled(item.text)?.[0] ?? words[0] ?? "", cutBy: own, weight };
  const mark =
    separates === "clue" && own === "" ? clueMarkIn(item.text)?.[0].includes(":") : undefined;
  return { text: words[0] ?? "", cutBy: clueOf(item) ? `${mark ?? false}` : undefined, weight };
}

/** How an odd line reads, if it is played after all. */
function asEntry(item: Item): Answer {
  const text = bareText(item.text);
  if (clueOf(item)) return "clue";
  if (
    item.rows.length > 1 ||
    isRun(text, 3) ||
    /^\S+, \S+$/.test(text) ||
    entriesWritten(text, "").length > 1
  )
    return "words";
  const [label, rest] = labelled(text) ?? [];
  // "Bonus: rhythm" names its word, and "rhythm - a beat" explains it.
  if (wordsIn(rest) === 1 && /^\p{Lu}/u.test(label ?? "")) return "words";
  return breakIn(text) === "" || text.includes("\t") ? "clue" : "word";
}

/** A clue that was too long for its line, as in text from a PDF. */
function goesOnFrom(before: Item | undefined, item: Item, { differences }: Likeness): boolean {
  const isBare = /^\s*\p{Ll}/u.test(item.text) && !item.isMarked && !clueOf(item);
  const isUnlike =
    /^\s/.test(item.text) ||
    (["muchLonger", "sentence", "unmarked"] as const).some((each) => differences.has(each));
  return (
    isBare &&
    isUnlike &&
    differences.size > 0 &&
    wordsIn(clueOf(before)) > 1 &&
    !isRun(item.text, 3)
  );
}

type Place = Pick<Setting, "underGap" | "underNote" | "setOff">;

function oddnessOf(item: Item, likeness: Likeness, place: Place): Oddness {
  const { differences, isAtTop, isAtFoot, recurs, hasCompany } = likeness;
  const text = bareText(item.text);
  // A bare number is refused in its place. Any other line with no letters is a date.
  if (/^\d+$/.test(item.rows[0]?.cells[0] ?? "")) return undefined;
  if (!hasLetter(text) && differences.size > 0) return "noEntry";
  const standsOut = differences.has("capital") || differences.has("shouting");
  return oddness(differences, {
    atEdge: isAtTop || isAtFoot,
    underGap: place.underGap,
    underNote: place.underNote && isAtFoot,
    setOff: place.setOff && standsOut,
    recurs: recurs && standsOut && !clueOf(item),
    named: /^\p{Lu}/u.test(text) && labelOf(text).kind !== undefined,
    startsSmall: /^\p{Ll}/u.test(text),
    hasCompany,
    hasClue: clueOf(item) !== "" && !differences.has("cells"),
    isMarked: item.isMarked,
    listsWords: asEntry(item) === "words" && /[:,] \p{Ll}/u.test(text),
  });
}

/** Gives each item that is unlike the others its likely answer, or makes it a heading. */
export function withDoubts(items: Item[], layout: Layout): Item[] {
  const isCompared = (item: Item | undefined): boolean =>
    item?.rows.some(({ leftOut }) => !leftOut) ?? false;
  const places = items.flatMap((item, at) => (isCompared(item) ? at : []));
  const hasGaps = shareOf(items, ({ isApart }) => isApart) < 0.5;
  const isGapAbove = (at: number): boolean => hasGaps && Boolean(items[at]?.isApart);
  const shapes = places.map((at): Shape => {
    const item = items[at] ?? { line: 0, text: "", rows: [], isMarked: false, isApart: false };
    return {
      ...shapeOf(item, layout),
      clue: clueOf(item),
      isMarked: item.isMarked,
      opensBlock: isGapAbove(at) || !isCompared(items[at - 1]),
      closesBlock: isGapAbove(at + 1) || !isCompared(items[at + 1]),
    };
  });
  const likenesses = compare(shapes);
  const openers = likenesses.filter((_, at) => shapes[at]?.opensBlock);
  const opensEach =
    openers.length > 1 && shareOf(openers, ({ differences }) => differences.has("capital")) > 0.7;

  const judged = [...items];
  const faint: number[] = [];
  for (const [place, at] of places.entries()) {
    const [item, likeness, shape] = [items[at], likenesses[place], shapes[place]];
    if (!item || !likeness || !shape || item.isSure) continue;
    const odd = oddnessOf(item, likeness, {
      underGap: isGapAbove(at),
      underNote: Boolean(judged[at - 1]?.isHeading),
      setOff:
        shape.opensBlock &&
        (opensEach || (shape.closesBlock && (isGapAbove(at) || isGapAbove(at + 1)))),
    });
    if (goesOnFrom(items[at - 1], item, likeness)) judged[at] = { ...item, likely: "rest" };
    else if (odd === "noEntry")
      judged[at] = { ...item, text: bareText(item.text), isHeading: true };
    else if (odd === "odd") judged[at] = { ...item, likely: asEntry(item) };
    else if (odd) faint.push(at);
  }
  // Where headings stand among the words, any line that differs at all may be another.
  const inner = judged.slice(places[0], places[places.length - 1]);
  const isDivided = inner.some(
    (item, at) => item.isHeading && inner[at - 1]?.isHeading !== true && at > 0,
  );
  const asked = new Set(isDivided ? faint : []);
  return judged.map((item, at) => (asked.has(at) ? { ...item, likely: asEntry(item) } : item));
}
