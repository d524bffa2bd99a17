import { clean } from "./entry";

/** A line, or one of several items that share it. `text` has no bullet, number or bold. */
export type Line = { line: number; raw: string; text: string; isMarked: boolean; isRun?: true };

const MARKER =
  /^\s*(?:\(?\d{1,4}[.)](?!\d)|\d{1,4}\s?[:–-]\s|\(?[a-z]\)\s|[•◦▪▫■□●○‣·∙☐☑✓✔➢➤►→\ue000-\uf8ff]|[*+>–—-]\s)\s*(?:\[[ x]\]\s*)?/u;
/** Markers that could start a phrase ("7 wonders", "E. coli"), unless the lines count up. */
const COUNTING_MARKER = /^\s*(\d{1,4}|[a-z](?=\.))\.? +(?=\S)/i;
/** A quoted cell, which may run over several lines. */
const QUOTED = /(^|[,;|\t])("(?:[^"]|""){0,2000}")(?=[,;|\t]|$)/gm;
/** Columns, if most lines have them: wide gaps, a change of alphabet, or a dash with no spaces. */
const GAPS = [
  /([\p{L}.)]) {3,}(?=\p{L})/gu,
  /^(?!.* - )([\p{sc=Latin}'’ -]*?\p{sc=Latin}) (?=[\p{sc=Cyrl}\p{sc=Grek}])/u,
  /^(?!.* - )([\p{sc=Cyrl}\p{sc=Grek}'’ -]*?[\p{sc=Cyrl}\p{sc=Grek}]) (?=\p{sc=Latin})/u,
  /^([\p{L}'’ ]+)(?:–(?=\p{L}[^–:=\t]*$)|-(?=(?:an?|the|to) [^-–—:=\t]+$))/u,
];

function markerIn(lines: string[]): RegExp {
  const counts = lines.flatMap((line) => COUNTING_MARKER.exec(line)?.[1] ?? []);
  const inOrder = counts.every(
    (count, at) => (Number(count) || parseInt(count, 36) - 9) === at + 1,
  );
  const countsUp = inOrder && counts.length >= Math.max(2, lines.length / 2);
  // A word processor's hollow bullet is the letter o.
  const hollow = lines.filter((line) => /^\s*o\t/.test(line) || MARKER.test(line)).length > 1;
  const sources = [countsUp && COUNTING_MARKER.source, MARKER.source, hollow && "^\\s*o\\t"];
  return new RegExp(sources.filter(Boolean).join("|"), "iu");
}

/** "1. otter  3. heron" is two items. With clues on it, only a wide gap starts the next. */
function itemsOn(raw: string): string[] {
  const gap = /\s[-–—=]\s|:/.test(raw) ? /(?:\t| {2})(?=\d+[.)]\s)/ : /[,;]?\s(?=\d+[.)]\s+\S)/;
  return /^\s*\d{1,4}[.)]\s/.test(raw) ? raw.trim().split(gap) : [raw];
}

export function linesOf(text: string): Line[] {
  // A break inside a cell is marked, so that the lines below keep their numbers.
  const whole = clean(text).replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n");
  const all = whole.replace(QUOTED, (cell) => cell.replaceAll("\n", "\v")).split("\n");
  const filled = all.filter((line) => line.trim());
  const marker = markerIn(filled);
  const bare = filled.map((line) => line.replace(marker, ""));
  const gap = GAPS.find((gap) => bare.filter((at) => at.search(gap) >= 0).length * 2 > bare.length);
  let [next, block] = [1, 0];
  const lines = all.flatMap((written) => {
    const [line, raw] = [next, written.replaceAll("\v", " ")];
    next += written.split("\v").length;
    const items = raw.trim() ? itemsOn(raw) : [];
    if (raw.trim() && !(parseInt(raw, 10) > 1 && MARKER.test(raw))) block += 1;
    return items.map((item) => {
      const plain = item.replace(marker, "").replace(/\*\*([^*]+)\*\*/g, "$1");
      const text = gap ? plain.replace(gap, "$1\t") : plain;
      return {
        line,
        raw,
        text,
        isMarked: marker.test(item),
        block,
        number: parseInt(item, 10) || 0,
      };
    });
  });
  // Numbered columns are played in the numbers' order.
  const inColumns = lines.length > filled.length;
  return inColumns ? lines.sort((a, b) => a.block - b.block || a.number - b.number) : lines;
}
