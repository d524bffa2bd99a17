// A list that has weeks or groups, with every word in view.

import type { ComponentChildren, JSX } from "preact";
import {
  isEntry,
  type ListTable,
  type Part,
  pairOf,
  partKey,
  withRepeatsOut,
} from "#common/lists/table";
import { LIMITS } from "#common/protocol/limits";
import type { Language } from "#common/text/languages";
import { tidy } from "#common/text/text";
import { plural, t } from "#i18n";
import { Action } from "../../ui/action";
import { TextField } from "../../ui/fields";
import { useKept } from "../../ui/use-kept";
import { type ChangeTable, TickAll } from "./list-rows";
import { withRows } from "./table-edits";

/** The rows of one group in one week. */
export interface Cell extends Part {
  places: number[];
}

/** A remark goes in the first cell, if its own week and group have no words. */
export function cellsOf({ rows }: ListTable): Cell[] {
  const cells = new Map<string, Cell>();
  for (const { unit, group } of rows.filter(isEntry))
    cells.set(partKey({ unit, group }), { unit, group, places: [] });
  const [first] = cells.values();
  for (const [at, row] of rows.entries()) (cells.get(partKey(row)) ?? first)?.places.push(at);
  return [...cells.values()];
}

const nameOf = ({ unit, group }: Part): string =>
  [unit, group].filter(Boolean).join(" · ") || t`Other words`;

interface GridProps {
  table: ListTable;
  cells: Cell[];
  language: Language;
  /** The places of the rows that cannot be played. */
  toMend: Set<number>;
  opened?: Cell;
  open(cell: Cell | undefined): void;
  change?: ChangeTable;
  /** The rows of the cell that is opened. */
  children: ComponentChildren;
}

type MoveProps = Required<Pick<GridProps, "language" | "change">> & { cell: Cell };

/** Fields that move a cell's words to another week or group. */
function Move({ cell, language, change }: MoveProps): JSX.Element {
  const [typed, setTyped] = useKept<Part>(`names of ${partKey(cell)}`, cell);
  const part = {
    unit: tidy(typed.unit ?? "") || undefined,
    group: tidy(typed.group ?? "") || undefined,
  };
  const moved = (table: ListTable): ListTable =>
    withRows(table, cell.places, (row) => ({ ...row, ...part }));
  const move = (): void => change((table) => withRepeatsOut(moved(table), language));
  const maxLength = LIMITS.partNameLength;
  return (
    <div class="fields part-names">
      <TextField
        label={t`Week or lesson`}
        value={typed.unit}
        maxLength={maxLength}
        change={(unit) => setTyped({ ...typed, unit })}
      />
      <TextField
        label={t`Group`}
        value={typed.group}
        maxLength={maxLength}
        change={(group) => setTyped({ ...typed, group })}
      />
      {partKey(part) !== partKey(cell) && <Action run={move}>{t`Move these words there`}</Action>}
    </div>
  );
}

export function TermGrid({
  table,
  cells,
  language,
  toMend,
  opened,
  open,
  change,
  children,
}: GridProps): JSX.Element {
  const hasUnits = cells.some(({ unit }) => unit);
  const groups = [...new Set(cells.map(({ group }) => group))];
  const drawCell = (cell: Cell): JSX.Element => {
    const words = cell.places.flatMap((at) => {
      const row = table.rows[at];
      return row && !row.leftOut && row.cells.length > 0 ? pairOf(row, table)[0] : [];
    });
    const isOpen = cell === opened;
    return (
      <div key={partKey(cell)} class="cell">
        <div class="row spread">
          <p class="small">
            <b translate={false}>{hasUnits && cell.group}</b>{" "}
            {plural(words.length, { one: "# word", other: "# words" })}
          </p>
          <Action
            kind="quiet"
            label={isOpen ? undefined : t`Open ${nameOf(cell)}`}
            run={() => open(isOpen ? undefined : cell)}
          >
            {isOpen ? t`Close` : t`Open`}
          </Action>
        </div>
        <p translate={false} lang={language}>
          {words.join(" · ")}
        </p>
        {cell.places.some((at) => toMend.has(at)) && (
          <p class="problem small">{t`A row here needs mending.`}</p>
        )}
      </div>
    );
  };
  // With no weeks, each group has a line of its own.
  const lines = new Map<string, Cell[]>();
  for (const cell of cells) {
    const name = nameOf(hasUnits ? { unit: cell.unit } : cell);
    if (!lines.get(name)?.push(cell)) lines.set(name, [cell]);
  }
  return (
    <ol class="term-grid" aria-label={t`The list, by weeks and groups`}>
      {change && (
        <li>
          <TickAll {...{ table, language, change }} />
        </li>
      )}
      {[...lines].map(([name, own]) => (
        <li key={name}>
          <TickAll
            {...{ table, language, change }}
            part={{ name, places: own.flatMap(({ places }) => places) }}
          />
          <div class="cells">
            {own.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group)).map(drawCell)}
          </div>
          {opened && own.includes(opened) && (
            <div class="stack">
              {change && <Move key={partKey(opened)} cell={opened} {...{ language, change }} />}
              {children}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
