// Finds a table's header, and says how surely some lines are a table.

import { cut, hasLetter, shareOf } from "./cells";
import { NO_TEXT } from "./items";
import type { Line } from "./lines";
import { labelOf } from "./names";
import { kindOfName, namesTime } from "./roles";

/** A header names its columns, or is weeks side by side, or only stands out from the row below. */
type HeaderKind = "named" | "weeks" | "unlike";

/** How many lines from the top a header is looked for. */
export const MOST_TITLES = 12;

export function headerKind(
  line: Line,
  below: Line | undefined,
  delimiter: string,
): HeaderKind | undefined {
  const cells = cut(line.text, delimiter).filter(Boolean);
  if (line.isMarked || cells.length < 2 || NO_TEXT.test(line.text)) return undefined;
  if (delimiter === "|" && NO_TEXT.test(below?.text ?? "")) return "named";
  const times = cells.filter(namesTime);
  const stems = new Set(times.map((cell) => /^\D*/.exec(cell)?.[0]));
  if (times.length > 1 && times.length >= cells.length - 1 && stems.size === 1) return "weeks";

  const isTyped = !delimiter || (delimiter !== "|" && line.text.includes(`${delimiter} `));
  const areCapitals = cells.every((cell) => !/^\p{Ll}/u.test(cell));
  const names = cells.flatMap((cell) => (kindOfName(cell) ? JSON.stringify(labelOf(cell)) : []));
  const isAllNames = names.length === cells.length;
  // "palabra, word" is an entry: the names in a header differ in meaning.
  if (
    new Set(names).size > 1 &&
    (isTyped
      ? isAllNames && (areCapitals || !/\S \S/.test(cells.join()))
      : isAllNames || areCapitals)
  )
    return "named";
  const under = cut(below?.text ?? "", delimiter).filter(hasLetter);
  if (isTyped || !areCapitals || !under.some((cell) => /^\p{Ll}/u.test(cell))) return undefined;
  if (names.length > 0) return "named";
  return cells.every((cell) => /^\p{Lu}/u.test(cell)) && /^\p{Ll}/u.test(under[0] ?? "")
    ? "unlike"
    : undefined;
}

export function findHeader(
  lines: Line[],
  delimiter: string,
): [at: number, kind: HeaderKind] | undefined {
  let unlike: [number, HeaderKind] | undefined;
  for (const [at, line] of lines.slice(0, MOST_TITLES).entries()) {
    const kind = headerKind(line, lines[at + 1], delimiter);
    if (kind && kind !== "unlike") return [at, kind];
    if (kind) unlike ??= [at, kind];
    if (line.isMarked || (/^[\d\s"]*\p{Ll}/u.test(line.text) && !NO_TEXT.test(line.text))) break;
  }
  return unlike;
}

/** Evidence of a table (a header, or a column of weeks or numbers), on the scale of a layout's `Fit`. */
export function looksLikeTable(lines: Line[], delimiter: string): number {
  const [, kind] = findHeader(lines, delimiter) ?? [];
  if (kind) return kind === "unlike" ? 1.1 : 3;
  if (lines.some(({ text }) => text.startsWith("#separator:"))) return 3;
  const rows = lines
    .map(({ text }) => cut(text, delimiter).filter(Boolean))
    .filter(({ length }) => length > 1);
  const isKeyed = ([first = "", ...rest]: string[]): boolean =>
    namesTime(first) || /^\d+$/.test(first) || (rest.length > 1 && rest.some(namesTime));
  return delimiter && rows.length * 3 > lines.length && shareOf(rows, isKeyed) > 0.6 ? 2 : 0;
}
