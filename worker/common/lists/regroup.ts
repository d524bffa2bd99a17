// Puts what belongs to one entry on one line.

import { HEADING_PARTS } from "./arrange";
import { cut, isRun, NOTE_AFTER, splitClue, wordsIn } from "./cells";
import type { Line } from "./lines";
import { labelOf, UNIT_NUMBER } from "./names";
import { ownKind } from "./titles";

/** Puts "Word: …", "Meaning: …" and "Example: …" side by side. */
export function joinLabelled(lines: Line[]): Line[] {
  const labelled = lines.map(({ text }) => /^[\s*_]{0,20}([\p{L} ]{1,20})[*_]*:(.*)/u.exec(text));
  const recurs = (at: number): boolean =>
    [-4, -3, -2, 2, 3, 4].some((by) => labelled[at + by]?.[1] === labelled[at]?.[1]);
  const tabbed = (text: string): string => splitClue(text).join("\t").trim();
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [[, label = "", rest = ""] = [], last] = [labelled[at] ?? [], joined[joined.length - 1]];
    const kind = label && recurs(at) && labelOf(label).kind;
    const text = rest.replaceAll("*", "").trim();
    if (kind === "word") joined.push({ ...line, text });
    else if (!kind || kind === "group" || !last) joined.push(line);
    else last.text = `${last.text.includes("\t") ? last.text : tabbed(last.text)}\t${text}`;
  }
  return joined;
}

/** Columns headed "Week 1", "Week 2" and so on go one below the other. */
export function stackWeeks(lines: Line[]): Line[] {
  const top = lines.slice(0, 4).findIndex(({ text }) => /\d[\t,;]/.test(text));
  const delimiter = /\d([\t,;])/.exec(lines[top]?.text ?? "")?.[1] ?? "\t";
  const weeks = cut(lines[top]?.text ?? "", delimiter).slice(0, 100);
  if (weeks.length < 2 || !weeks.every((week) => UNIT_NUMBER.test(week))) return lines;
  const split = (line: Line) => cut(line.text, delimiter).map((text) => ({ ...line, text }));
  const cells = lines.slice(top).map(split);
  const column = (at: number): Line[] => cells.flatMap((row) => (row[at]?.text ? row[at] : []));
  if (cells.some(({ length }) => length > weeks.length)) return lines;
  return [...lines.slice(0, top), ...weeks.flatMap((_, at) => column(at))];
}

/** "sat, mat | pen, ten" is one run. "big, large | grand, gros" may be a word and its clue. */
export function joinRuns(lines: Line[]): Line[] {
  const runs = lines.filter(({ text }) => text.includes(",")).map(({ text }) => text.split(/[|;]/));
  const least = runs.some(({ length }) => length === 1) ? 2 : 3;
  const isTyped = (run: string): boolean => run.includes(", ") && !/[\t"]/.test(run);
  if (!runs.flat().every((run) => isTyped(run) && isRun(run, least))) return lines;
  const joined = (text: string): string => (text.includes(",") ? text.replace(/[|;]/g, ",") : text);
  return lines.map((line) => ({ ...line, text: joined(line.text) }));
}

/** Puts a clue that runs on to the next line back together. */
export function joinLongClues(lines: Line[]): Line[] {
  const partsOf = (text: string): string[] =>
    /\S\t/.test(text) ? text.trim().split("\t") : splitClue(text);
  // What follows "Week 1: the ai sound" is its words.
  const isTitle = (line: Line): boolean => ownKind(line, true) === "heading";
  const clued = lines.map(({ text }) => partsOf(text)).filter(([, clue]) => clue);
  if (clued.length < 2 || clued.length * 2 < lines.length) return lines;
  const longestWord = clued.reduce((most, [word]) => Math.max(most, wordsIn(word)), 2);
  const areCapitals = clued.every(([word = ""]) => /^\p{Lu}/u.test(word));
  const joined: Line[] = [];
  for (const line of lines) {
    const [last, rest] = [joined[joined.length - 1], line.text.trim()];
    const isSetIn = /^ +\S/.test(line.raw) && !last?.raw.startsWith(" ");
    const isProse = wordsIn(rest) > longestWord && !isRun(rest, 3);
    // It lacks the number or the capital that the words have.
    const isUnlike = last?.isMarked || areCapitals;
    const runsOn =
      isSetIn ||
      (/^\p{Ll}/u.test(rest) &&
        (isProse ||
          (isUnlike && !/[.!?]\s*$/.test(last?.text ?? "")) ||
          /\p{L}{3}\.$/u.test(rest)));
    const hasOwnClue =
      line.text.includes("\t") || splitClue(rest)[0] !== rest || NOTE_AFTER.test(rest);
    const isBare = !line.isMarked && !hasOwnClue;
    if (runsOn && isBare && last && !isTitle(last) && wordsIn(partsOf(last.text)[1]) > 1)
      joined[joined.length - 1] = { ...last, text: `${last.text.trimEnd()} ${rest}` };
    else joined.push(line);
  }
  return joined;
}

/** Weeks that each span several columns, above those columns' names: "Week 1 · Red", "Week 1 · Blue". */
export function joinHeaders(lines: Line[]): Line[] {
  const top = lines.slice(0, 5).findIndex(({ text }) => text.trim().includes("\t\t"));
  const [upper, lower] = [lines[top], lines[top + 1]];
  if (!upper || !lower) return lines;
  const [weeks, names] = [cut(upper.text, "\t"), cut(lower.text, "\t")];
  const [filled, named] = [weeks.filter(Boolean), names.filter(Boolean)];
  const areWeeks = filled.length > 1 && filled.every((week) => UNIT_NUMBER.test(week));
  if (!areWeeks || new Set(named).size * filled.length !== named.length) return lines;
  let week = "";
  const joined = names.map((name, at) => {
    week = weeks[at] || week;
    return labelOf(name).kind === "clue" || labelOf(name).kind === "word"
      ? weeks[at]
      : name && week + HEADING_PARTS + name;
  });
  return [...lines.slice(0, top), { ...upper, text: joined.join("\t") }, ...lines.slice(top + 2)];
}
