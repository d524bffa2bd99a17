// Splits text into lines, and takes their numbers and bullets off.

import { clueMarkIn, hasLetter, shareOf, splitClue, tally, wordsIn } from "./cells";
import { clean } from "./entry";
import { labelOf, UNIT_NUMBER } from "./names";

/** A line, or one of several entries that share it. `text` has no bullet, number or bold. */
export interface Line {
  line: number;
  raw: string;
  text: string;
  /** It had a bullet or a number. */
  isMarked: boolean;
  /** An empty line is above it. */
  isApart: boolean;
}

const MARKER =
  /^\s*(?:\(?\d{1,4}[.)](?!\d)|\d{1,4}\s?[:–-]\s|\(?[a-z]\)\s|[•‣·∙»§\u2190-\u21ff\u2460-\u2bff\ue000-\uf8ff]\ufe0f?|[*+>–—-]\s)\s*(?:\[[ x]\]\s*)?/iu;
/** What could also start a phrase: "7 wonders", "E. coli", a picture, or the word "o". */
const LOOSE_MARKER =
  /^\s*(\d{1,4}(?= )|(?:[a-z]|[ivx]{2,4})(?=\.)|o(?=\t)|\p{Extended_Pictographic})\ufe0f?\.?\s+(?=\S)/iu;
/** A quoted cell, which may run over several lines. */
const QUOTED = /(^|[,;|\t])("(?:[^"]|""){0,2000}")(?=[,;|\t]|$)/gm;
/** These divide columns, if most lines have them: a wide gap, another alphabet, or a dash with no spaces. */
const GAPS = [
  /([\p{L}.)]) {3,}(?=\p{L})/gu,
  /^(?!.* - )([\p{sc=Latin}'’ -]*?\p{sc=Latin}) (?=[\p{sc=Cyrl}\p{sc=Grek}])/u,
  /^(?!.* - )([\p{sc=Cyrl}\p{sc=Grek}'’ -]*?[\p{sc=Cyrl}\p{sc=Grek}]) (?=\p{sc=Latin})/u,
  /^([\p{L}'’ ]+)(?:–(?=\p{L}[^–:=\t]*$)|-(?=(?:an?|the|to) [^-–—:=\t]+$))/u,
];
/** Any mark makes a run, as commas do, if it comes again and again between single words. */
const MARKED_RUN = /^[\p{L}'’-]+( [-–—•·] | {2,})(?:[\p{L}'’-]+\1)+[\p{L}'’-]+\s*$/u;

/** Whether loose markers are the list's own: they count up, or are one bullet again and again. */
function hasLooseMarkers(lines: string[]): boolean {
  const marks = lines.flatMap((line) => LOOSE_MARKER.exec(line)?.[1]?.toLowerCase() ?? []);
  const places = marks.map((mark) => Number(mark) || parseInt(mark, 36) - 9);
  const follows = (mark: string, at: number): boolean =>
    places[at] === (places[at - 1] ?? 0) + 1 ||
    /^[ivx]+$/.test(mark) ||
    (mark === marks[at - 1] && !Number(mark));
  const others = lines.filter((line) => MARKER.test(line)).length;
  const areSome = marks.length + others >= Math.max(2, lines.length / 3);
  return areSome && (shareOf(marks, follows) >= 0.6 || (others > 0 && marks.includes("o")));
}

/** Several entries may share a line, if each has its own number or its own clue. */
function entriesOn(raw: string, isAlone: boolean): string[] {
  if (/^\s*\d{1,4}[.)]\s/.test(raw)) {
    const gap = /\s[-–—=]\s|:/.test(raw) ? /(?:\t| {2})(?=\d+[.)]\s)/ : /[,;]?\s(?=\d+[.)]\s+\S)/;
    return raw.trim().split(gap);
  }
  const decks = (/^[^"]*[;,]/.test(raw) ? [";", ","] : []).map((between) => {
    const cards = raw.split(between).filter(hasLetter);
    const hasClue = (card: string): unknown =>
      clueMarkIn(card) || (isAlone && between === ";" && /,\S|\t/.test(card));
    return cards.length > (isAlone ? 1 : 2) && cards.every(hasClue) ? cards : undefined;
  });
  return decks.find(Boolean) ?? [raw];
}

/** Puts a quoted cell on one line. With a word or two on each line, it becomes a run. */
function unbroken(cell: string): string {
  const lines = cell.slice(1).split("\n");
  const isRun = lines.every(
    (line) => wordsIn(line) <= (lines.length > 2 ? 2 : 1) && !/,\s*$/.test(line),
  );
  // A \v stands for each break, so that the lines below keep their numbers.
  return cell.replaceAll("\n", isRun ? ",\v" : "\v");
}

/** Where lines begin again and again with a column's name, as "Meaning: …", they are that column. */
function withColumnsJoined(lines: Line[]): Line[] {
  const parts = lines.map(({ text }) => /^[\s*_]{0,20}([\p{L} ]{1,20})[*_]*:(.+)/u.exec(text));
  const counts = tally(parts.map((part) => part?.[1]));
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [[, name = "", rest = ""] = [], last] = [parts[at] ?? [], joined[joined.length - 1]];
    const kind = (counts.get(name) ?? 0) > 1 && !/,.*,/.test(rest) && labelOf(name).kind;
    const text = rest.replaceAll("*", "").trim();
    if (last && (kind === "clue" || kind === "example")) {
      const cells = last.text.includes("\t") ? last.text : splitClue(last.text).join("\t").trim();
      last.text = `${cells}\t${text}`;
    } else
      joined.push(
        kind === "term" || (kind === "word" && !name.includes(" ")) ? { ...line, text } : line,
      );
  }
  return joined;
}

export function linesOf(text: string): Line[] {
  const whole = clean(text).replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n");
  const all = whole.replace(QUOTED, unbroken).split("\n");
  const filled = all.filter((line) => line.trim());
  const markers = hasLooseMarkers(filled) ? [LOOSE_MARKER, MARKER] : [MARKER];
  const marker = new RegExp(markers.map(({ source }) => source).join("|"), "iu");
  const bare = filled.map((line) => line.replace(marker, ""));
  const gap = GAPS.find((each) => shareOf(bare, (line) => line.search(each) >= 0) > 0.5);
  const counts = tally(bare);
  let [next, block] = [1, 0];
  const lines = all.flatMap((written, at) => {
    const [line, raw] = [next, written.replaceAll("\v", " ")];
    next += written.split("\v").length;
    if (!/[^\s,;]/.test(raw)) return [];
    if (!(parseInt(raw, 10) > 1 && MARKER.test(raw))) block += 1;
    const isApart = at > 0 && !/[^\s,;]/.test(all[at - 1] ?? "");
    return entriesOn(raw, filled.length < 3).map((entry) => {
      const unmarked = entry.replace(marker, "");
      // "1. Hafta" and "2. Hafta" are weeks, and not one word twice.
      const isMarked =
        unmarked !== entry && !((counts.get(unmarked) ?? 0) > 1 && UNIT_NUMBER.test(entry));
      const plain = (isMarked ? unmarked : entry).replace(/\*\*([^*]+)\*\*/g, "$1");
      const cells = gap ? plain.replace(gap, "$1\t") : plain;
      const between = MARKED_RUN.exec(cells)?.[1];
      const text = between ? cells.replaceAll(between, ", ") : cells;
      const number = parseInt(entry, 10) || 0;
      return { line, raw, text, isMarked, isApart, block, number };
    });
  });
  // Numbered columns are played in the numbers' order.
  if (lines.length > filled.length) lines.sort((a, b) => a.block - b.block || a.number - b.number);
  return withColumnsJoined(lines);
}
