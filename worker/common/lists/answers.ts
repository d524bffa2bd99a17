// Makes a list's rows from its items and the teacher's answers about them.

import { LIMITS } from "#common/protocol/limits";
import { characters, tidy } from "#common/text/text";
import { isRun } from "./cells";
import type { Answer, Answers } from "./choices";
import { NAME_PARTS } from "./columns";
import { nameOf } from "./headings";
import { bareText, type Item, labelled, rowsOfRun, rowWithClue } from "./items";
import type { Part, Row } from "./table";

/** A line that the teacher is asked about. `answer` is `likely` until they give one. */
export interface Question<Given = Answer> {
  line: number;
  text: string;
  answer: Given;
  likely: Given;
}

const shortened = (name: string): string | undefined =>
  characters(tidy(name.slice(0, LIMITS.clueLength)))
    .slice(0, LIMITS.partNameLength)
    .join("")
    .trim() || undefined;

function rowsAs(answer: Answer | undefined, item: Item): Row[] {
  const text = bareText(item.text);
  const { unit, group } = item.rows[0] ?? {};
  if (answer === "word")
    return [{ cells: [tidy(bareText(nameOf(item))), ""], notation: false, unit, group }];
  if (answer === "clue")
    return item.rows[0]?.cells[1]
      ? item.rows.map(({ leftOut, ...row }) => row)
      : [{ ...rowWithClue(text), unit, group }];
  if (answer !== "words") return answer ? [{ cells: [tidy(text)], leftOut: "remark" }] : item.rows;
  const run = labelled(text)?.[1] ?? text;
  const words =
    isRun(run) || !item.rows[0] || labelled(text) || item.likely === answer
      ? run
      : run.replaceAll(" ", ",");
  return rowsOfRun(words).map((row) => ({ ...row, unit, group }));
}

export function answered(
  items: Item[],
  given: Answers = [],
): { rows: Row[]; questions: Question[] } {
  const chosen = new Map(given);
  const answers = items.map(({ text, likely }) => chosen.get(text.trim()) ?? likely);
  const questions = items.flatMap(({ line, text, likely }, at) =>
    likely ? { line, text: text.trim(), likely, answer: answers[at] ?? likely } : [],
  );
  const said = answers.filter((answer) => answer !== "out");
  // A group that stands above its weeks lasts through them. Otherwise each new week ends the group.
  const areGroupsOuter = said.some((answer, at) => answer === "group" && said[at + 1] === "unit");

  const rows: Row[] = [];
  let part: Part = {};
  let [term, last]: [string?, Answer?] = [];
  for (const [at, item] of items.entries()) {
    const [answer, above] = [answers[at], rows[rows.length - 1]];
    if (answer === "unit") {
      // Of two such headings in a row, the first is a school term, such as "Autumn".
      if (last === "unit") term = part.unit?.split(NAME_PARTS).pop();
      const unit = shortened([term, nameOf(item)].filter(Boolean).join(NAME_PARTS));
      part = { unit, group: areGroupsOuter ? part.group : undefined };
    } else if (answer === "group") part = { ...part, group: shortened(nameOf(item)) };
    else if (answer === "rest" && above && !above.leftOut) {
      const [word = "", clue = "", ...others] = above.cells;
      const cells = [word, `${clue} ${item.text.trim()}`.trim(), ...others];
      rows[rows.length - 1] = { ...above, cells };
    } else {
      for (const row of rowsAs(answer, item)) {
        const unit = row.unit ? shortened(row.unit) : part.unit;
        const group = row.group ? shortened(row.group) : part.group;
        rows.push({ ...row, line: item.line, unit, group });
      }
    }
    if (answer !== "out") last = answer;
  }
  return { rows, questions };
}
