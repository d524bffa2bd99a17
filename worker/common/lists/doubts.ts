// Proposes what each line is that is unlike the others.

import { breakIn, clueMarkIn, hasLetter, isRun, shareOf, wordsIn } from "./cells";
import type { Answer, Layout } from "./choices";
import { bareText, type Item, labelled } from "./items";
import { labelOf } from "./names";
import { entriesWritten } from "./notation";
import { oddness } from "./oddness";
import { compare, type Difference, type Shape } from "./unlike";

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
    // A longer run counts as a plain word. Two items may be no run, as in "Thanks, Jo".
    return { text: words.length > 2 ? "word" : (words[0] ?? ""), cutBy: ",", weight };
  }
  if (separates === "nothing")
    return { text: labelled(item.text)?.[0] ?? words[0] ?? "", cutBy: own, weight };
  const mark =
    separates === "clue" && own === "" ? clueMarkIn(item.text)?.[0].includes(":") : undefined;
  return { text: words[0] ?? "", cutBy: clueOf(item) ? `${mark ?? false}` : undefined, weight };
}

/** The likely answer for an odd line that is kept in the list. */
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

/** Whether it continues a clue that wrapped, as in text from a PDF. */
function goesOnFrom(before: Item | undefined, item: Item, differences: Set<Difference>): boolean {
  const isBare = /^\s*\p{Ll}/u.test(item.text) && !item.isMarked && !clueOf(item);
  const isUnlike =
    /^\s/.test(item.text) ||
    (["muchLonger", "sentence", "unmarked"] as const).some((each) => differences.has(each));
  return isBare && isUnlike && wordsIn(clueOf(before)) > 1 && !isRun(item.text, 3);
}

/** Gives each item that is unlike the others its likely answer, or makes it a heading. */
export function withDoubts(items: Item[], layout: Layout): Item[] {
  const isCompared = (item: Item | undefined): boolean =>
    item?.rows.some(({ leftOut }) => !leftOut) ?? false;
  const hasGaps = shareOf(items, ({ isApart }) => isApart) < 0.5;
  const isGapAbove = (at: number): boolean => hasGaps && Boolean(items[at]?.isApart);
  const compared = compare(
    items.flatMap((item, at) => {
      if (!isCompared(item)) return [];
      const opensBlock = isGapAbove(at) || !isCompared(items[at - 1]);
      const closesBlock = isGapAbove(at + 1) || !isCompared(items[at + 1]);
      const shape = { ...shapeOf(item, layout), clue: clueOf(item), isMarked: item.isMarked };
      return { ...shape, opensBlock, closesBlock, item, at };
    }),
  );
  const openers = compared.filter(({ opensBlock }) => opensBlock);
  const opensEach =
    openers.length > 1 && shareOf(openers, ({ differences }) => differences.has("capital")) > 0.7;

  const judged = [...items];
  const faint = new Set<number>();
  for (const { item, at, clue, differences, ...line } of compared) {
    if (item.isSure || differences.size === 0) continue;
    if (goesOnFrom(items[at - 1], item, differences)) {
      judged[at] = { ...item, likely: "rest" };
      continue;
    }
    // A bare number stays, to be refused by its line. Any other line with no letters is a date.
    if (/^\d+$/.test(item.rows[0]?.cells[0] ?? "")) continue;
    const text = bareText(item.text);
    const standsOut = differences.has("capital") || differences.has("shouting");
    const isAlone = line.closesBlock && (isGapAbove(at) || isGapAbove(at + 1));
    const odd = oddness(differences, {
      atEdge: line.isAtTop || line.isAtFoot,
      underGap: isGapAbove(at),
      underNote: Boolean(judged[at - 1]?.isHeading) && line.isAtFoot,
      setOff: line.opensBlock && (opensEach || isAlone) && standsOut,
      recurs: line.recurs && standsOut && !clue,
      named: /^\p{Lu}/u.test(text) && labelOf(text).kind !== undefined,
      startsSmall: /^\p{Ll}/u.test(text),
      hasCompany: line.hasCompany,
      hasClue: clue !== "" && !differences.has("cells"),
      isMarked: item.isMarked,
      listsWords: asEntry(item) === "words" && /[:,] \p{Ll}/u.test(text),
    });
    if (odd === "noEntry" || !hasLetter(text)) judged[at] = { ...item, text, isHeading: true };
    else if (odd === "odd") judged[at] = { ...item, likely: asEntry(item) };
    else if (odd) faint.add(at);
  }
  // Where headings stand among the words, any line that differs at all may be another.
  const inner = judged.slice(compared[0]?.at, compared[compared.length - 1]?.at);
  const isDivided = inner.some((item, at) => at > 0 && item.isHeading && !inner[at - 1]?.isHeading);
  return judged.map((item, at) =>
    isDivided && faint.has(at) ? { ...item, likely: asEntry(item) } : item,
  );
}
