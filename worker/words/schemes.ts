// Reads a year of the spelling scheme. A week is a line of "# name TAB rule", and then a line of
// "word TAB sentence TAB levels" for each of its words.

import { LEVELS, SCHEMES, type Scheme } from "#common/protocol/schemes";
import type { Language } from "#common/text/languages";

const TEXTS = import.meta.glob("./schemes/*.txt", { eager: true, import: "default" });

const textOf = (id: string): string => TEXTS[`./schemes/${id}.txt`] ?? "";

export function schemeTextsIn(language: Language): string[] {
  return SCHEMES.filter((scheme) => scheme.language === language).map(({ id }) => textOf(id));
}

export function schemeWith(id: string): Scheme | undefined {
  const listed = SCHEMES.find((scheme) => scheme.id === id);
  const [, ...texts] = textOf(id).split(/^# /m);
  const cellsOf = (line: string): string[] => line.split("\t");
  const weeks = texts.map((week) => week.trimEnd().split("\n").map(cellsOf));
  const units = weeks.map(([[name = "", rule = ""] = []]) => ({ name, rule }));
  const entries = weeks.flatMap(([[unit = ""] = [], ...lines]) =>
    LEVELS.flatMap((group) =>
      lines.flatMap(([word = "", clue, levels]) =>
        levels?.includes(group) ? { word, clue, unit, group } : [],
      ),
    ),
  );
  return listed && { name: listed.name, language: listed.language, entries, units };
}
