import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "#i18n";
import type { Language } from "../../../worker/common/alphabets";
import { LIMITS } from "../../../worker/common/limits";
import type { ListTable, Row } from "../../../worker/common/list-table";
import { reason } from "../../../worker/common/refusal";
import { Action } from "../../ui/action";
import { Select } from "../../ui/fields";
import { checkTable } from "./check-table";
import { type ChangeTable, focusRow, GroupRow, TableRow } from "./list-rows";
import { entriesUnder, isEntry, textOf } from "./table-edits";
import "./list-table.css";

const PAGE_ROWS = 50;

interface TableProps {
  table: ListTable;
  language: Language;
  isHidden?: boolean;
  change?: ChangeTable;
}

export function WordTable({ table, language, isHidden, change }: TableProps): JSX.Element {
  const { rows, wordColumn, clueColumn } = table;
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const { words, toMend } = checkTable(table, language);
  const ready = words.length;
  const goTo = (at: number): void => {
    setPage(Math.floor(at / PAGE_ROWS));
    focusRow(at);
  };
  const add = (): void => {
    change?.((old) => ({ ...old, rows: [...old.rows, { cells: [] }] }));
    goTo(rows.length);
  };

  const entries = rows.flatMap((row, at) => (isEntry(row) ? at : []));
  const drawRow = (row: Row, offset: number): JSX.Element => {
    const at = page * PAGE_ROWS + offset;
    const places = row.leftOut === "heading" ? entriesUnder(table, at) : [];
    // A title over the whole list groups nothing.
    if (places.length > 0 && places.length < entries.length) {
      return <GroupRow key={at} {...{ table, places, language, at, change }} name={textOf(row)} />;
    }
    return <TableRow key={at} {...{ row, at, wordColumn, clueColumn, language, change }} />;
  };
  const pageNames = Array.from({ length: pages }, (_, at): [number, string] => [
    at,
    t`${at * PAGE_ROWS + 1} to ${Math.min(rows.length, (at + 1) * PAGE_ROWS)}`,
  ]);
  const [firstToMend] = toMend;
  const isTooLong = ready > LIMITS.listEntries;

  return (
    <>
      <div class="row">
        <p role="status" class={toMend.length > 0 || isTooLong ? "problem" : "note"}>
          {rows.length > 0 &&
            !isTooLong &&
            plural(ready, { one: "# word ready", other: "# words ready" })}
          {isTooLong && reason("tooManyEntries", { limit: LIMITS.listEntries }).message}
          {toMend.length > 0 && `, ${t`${toMend.length} to mend or untick`}`}
        </p>
        {firstToMend !== undefined && change && !isHidden && (
          <Action kind="quiet" run={() => goTo(firstToMend)}>{t`Go to the first`}</Action>
        )}
      </div>
      {!isHidden && rows.length > 0 && (
        <ol
          key={page}
          class="word-table"
          aria-label={t`The list`}
          tabIndex={change ? undefined : 0}
        >
          {change && (
            <GroupRow {...{ table, language, change }} places={entries} name={t`All the words`} />
          )}
          {rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map(drawRow)}
        </ol>
      )}
      {!isHidden && (
        <div class="row spread pages">
          {change && rows.length > 0 && <Action run={add}>{t`Add a row`}</Action>}
          {pages > 1 && (
            <Select
              label={t`Rows, of ${rows.length}`}
              value={page}
              options={pageNames}
              change={(at) => setPage(at)}
            />
          )}
        </div>
      )}
    </>
  );
}
