import type { JSX } from "preact";
import { t } from "#i18n";
import type { ListTable } from "../../../worker/common/list-table";
import { Action } from "../../ui/action";
import { Select } from "../../ui/fields";

const SAMPLE_LENGTH = 24;

interface ColumnProps {
  table: ListTable;
  choose(wordColumn: number, clueColumn: number): void;
}

/** Each column that has something in it, by its header or else its first cell. */
function columnsOf({ rows }: ListTable): [number, string][] {
  const names: string[] = [];
  const header = rows.find(({ leftOut }) => leftOut === "header");
  for (const { cells, leftOut } of header ? [header, ...rows] : rows) {
    if (leftOut === "heading" || leftOut === "remark") continue;
    cells.forEach((cell, at) => {
      names[at] ||= cell;
    });
  }
  return names.flatMap((name, at) =>
    name ? [[at + 1, `${at + 1}: ${name.slice(0, SAMPLE_LENGTH)}`]] : [],
  );
}

export function ColumnChoice({ table, choose }: ColumnProps): JSX.Element | null {
  const { wordColumn, clueColumn } = table;
  const columns = columnsOf(table);
  if (columns.length < 2) return null;
  const hasClues = columns.some(([column]) => column === clueColumn);
  const empty = hasClues ? Math.max(...columns.map(([column]) => column)) + 1 : clueColumn;
  const hasWords = columns.some(([column]) => column === wordColumn);
  return (
    <div class="fields column-choice">
      <Select
        label={t`Word column`}
        value={wordColumn}
        options={hasWords ? columns : [[wordColumn, `${wordColumn}`], ...columns]}
        change={(column) => choose(column, column === clueColumn ? wordColumn : clueColumn)}
      />
      <Select
        label={t`Clue column`}
        value={clueColumn}
        options={[
          ...columns.filter(([column]) => hasClues || column !== wordColumn),
          [empty, t`No clues`],
        ]}
        change={(column) => choose(column === wordColumn ? clueColumn : wordColumn, column)}
      />
      {hasClues && (
        <Action run={() => choose(clueColumn, wordColumn)}>{t`Swap words and clues`}</Action>
      )}
    </div>
  );
}
