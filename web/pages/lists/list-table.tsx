import "./list-table.css";
import type { JSX } from "preact";
import type { ListTable } from "#common/lists/table";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Select } from "../../ui/fields";
import { useKept } from "../../ui/use-kept";
import { type ChangeTable, TableRow, TickAll } from "./list-rows";
import { checkTable, type TableKind } from "./table-kind";
import { cellsOf, TermGrid } from "./term-grid";

const PAGE_ROWS = 50;

interface TableProps {
  table: ListTable;
  kind: TableKind;
  /** Only the count is shown. */
  isHidden?: boolean;
  change?: ChangeTable;
}

interface RowsProps extends TableProps {
  places: number[];
  /** The row whose page is on show. */
  shown?: number;
  show(at: number): void;
  /** Shows the row, and puts the cursor in it. */
  goTo(at: number): void;
}

function Rows({ table, kind, change, places, shown = 0, show, goTo }: RowsProps): JSX.Element {
  const { rows, wordColumn, clueColumn } = table;
  const { language } = kind;
  const start = Math.floor(Math.max(0, places.indexOf(shown)) / PAGE_ROWS) * PAGE_ROWS;
  const add = (): void => {
    const at = (places[places.length - 1] ?? -1) + 1;
    const { unit, group } = rows[at - 1] ?? {};
    change?.((old) => ({
      ...old,
      rows: [...old.rows.slice(0, at), { cells: [], unit, group }, ...old.rows.slice(at)],
    }));
    goTo(at);
  };
  const pages = Array.from(
    { length: Math.ceil(places.length / PAGE_ROWS) },
    (_, at): [number, string] => [
      at * PAGE_ROWS,
      t`${at * PAGE_ROWS + 1} to ${Math.min(places.length, (at + 1) * PAGE_ROWS)}`,
    ],
  );
  const drawRow = (at: number): JSX.Element | undefined => {
    const row = rows[at];
    return row && <TableRow key={at} {...{ row, at, wordColumn, clueColumn, kind, change }} />;
  };
  return (
    <>
      <ol key={start} class="word-table" aria-label={kind.title} tabIndex={change ? undefined : 0}>
        {change && language && places.length === rows.length && (
          <li class="all">
            <TickAll {...{ table, language, change }} />
          </li>
        )}
        {places.slice(start, start + PAGE_ROWS).map(drawRow)}
      </ol>
      <div class="row spread pages">
        {change && <Action run={add}>{t`Add a row`}</Action>}
        {pages.length > 1 && (
          <Select
            label={t`Rows, of ${places.length}`}
            value={start}
            options={pages}
            change={(at) => show(places[at] ?? 0)}
          />
        )}
      </div>
    </>
  );
}

export function WordTable(props: TableProps): JSX.Element {
  const { table, kind, isHidden, change } = props;
  const { language } = kind;
  const [shown, show] = useKept<number | undefined>("row", undefined);
  const { entries, toMend } = checkTable(table, kind);
  const [first] = toMend;
  const tooMany = kind.tooMany(entries.length);
  const cells = cellsOf(table);
  const opened = cells.find(({ places }) => places.includes(shown ?? -1));
  const isShown = !isHidden && table.rows.length > 0;
  const goTo = (at: number): void => {
    show(at);
    requestAnimationFrame(() => document.getElementById(`word-${at}`)?.focus());
  };
  return (
    <>
      <div class="row">
        <p role="status" class={toMend.length > 0 || tooMany ? "problem" : "note"}>
          {table.rows.length > 0 && (tooMany?.message ?? kind.ready(entries.length))}
          {toMend.length > 0 && `, ${t`${toMend.length} to mend or untick`}`}
        </p>
        {first !== undefined && change && (
          <Action kind="quiet" run={() => goTo(first)}>{t`Go to the first`}</Action>
        )}
      </div>
      {isShown &&
        (language && cells.length > 1 ? (
          <TermGrid
            {...{ table, cells, language, opened, change }}
            toMend={new Set(toMend)}
            open={(cell) => show(cell?.places[0])}
          >
            {opened && <Rows {...props} {...{ shown, show, goTo }} places={opened.places} />}
          </TermGrid>
        ) : (
          <Rows {...props} {...{ shown, show, goTo }} places={[...table.rows.keys()]} />
        ))}
    </>
  );
}
