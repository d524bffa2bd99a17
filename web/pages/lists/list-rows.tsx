import { Component, type JSX } from "preact";
import type { Entry } from "#common/lists/entry";
import { sizeProblemOf } from "#common/lists/read";
import {
  type Columns,
  isEntry,
  type LeftOut,
  type ListTable,
  pairOf,
  type Row,
  withPair,
  withRepeatsOut,
} from "#common/lists/table";
import type { Language } from "#common/text/languages";
import { t } from "#i18n";
import { AS_TYPED } from "../../ui/ask";
import { toast } from "../../ui/toast";
import { textOf, ticked, withAllTicked, withRows, withRowsAdded } from "./table-edits";
import { checkRow, type TableKind } from "./table-kind";

export type ChangeTable = (change: (table: ListTable) => ListTable) => void;

const WHY: Record<LeftOut, string> = {
  heading: t`Left out: a title`,
  header: t`Left out: the columns’ names`,
  remark: t`Left out: a remark`,
  repeat: t`Left out: a repeat`,
  unticked: "",
};

/** Says how a row's brackets and slashes were read, if that differs from what was typed. */
function playedAs(entries: Entry[], [typed, given]: [string, string]): string | undefined {
  const words = entries.map(({ word }) => word).join(" · ");
  const others = entries.flatMap(({ also = [] }) => also).join(" · ");
  if (others) return t`Played as ${words}. Also right: ${others}`;
  if (!words || words === typed.trim()) return undefined;
  const clue = entries[0]?.clue ?? "";
  return [t`Played as ${words}`, ...(clue === given.trim() ? [] : [t`Clue: ${clue}`])].join(". ");
}

interface RowProps extends Columns {
  row: Row;
  at: number;
  kind: TableKind;
  /** Absent where the table is only shown. */
  change?: ChangeTable;
}

/** Redrawn only when its own row changes, which is what keeps a long table quick to type in. */
export class TableRow extends Component<RowProps> {
  override shouldComponentUpdate(next: RowProps): boolean {
    const { row, at, wordColumn, clueColumn, kind } = this.props;
    const isSame = row === next.row && at === next.at && kind === next.kind;
    return !(isSame && wordColumn === next.wordColumn && clueColumn === next.clueColumn);
  }

  override render({ row, at, kind, change, ...columns }: RowProps): JSX.Element {
    const edit = (edited: (row: Row, table: ListTable) => Row): void =>
      this.props.change?.((table) => withRows(table, [at], (old) => edited(old, table)));
    const [word, clue] = pairOf(row, columns);
    const found = checkRow(row, columns, kind);
    const problem = "key" in found ? found.message : undefined;
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\r\n]/.test(text.trim())) return;
      event.preventDefault();
      const tooLong = sizeProblemOf(text);
      if (tooLong) {
        toast(tooLong.message);
        return;
      }
      this.props.change?.((table) => {
        const rows = table.rows.filter((_, other) => other !== at || word || clue);
        const place = word || clue ? at + 1 : at;
        const whole = withRowsAdded({ ...table, rows }, kind.read(text), place, row);
        return kind.language ? withRepeatsOut(whole, kind.language) : whole;
      });
    };
    const cell = (name: "word" | "clue", value: string): JSX.Element =>
      change ? (
        <input
          {...AS_TYPED}
          id={`${name}-${at}`}
          aria-label={t`${kind.columns[name]}, row ${at + 1}`}
          aria-invalid={name === "word" && problem !== undefined}
          aria-describedby={problem && `why-${at}`}
          placeholder={kind.columns[name]}
          value={value}
          onPaste={name === "word" ? paste : undefined}
          onInput={({ currentTarget: { value } }) =>
            edit((old, table) =>
              withPair(old, table, name === "word" ? [value, clue] : [word, value]),
            )
          }
        />
      ) : (
        <span>{value}</span>
      );
    const text = isEntry(row) ? word : textOf(row);
    const why =
      "key" in found
        ? problem
        : row.leftOut
          ? WHY[row.leftOut]
          : kind.noteOn?.(found) || ((row.notation || row.also) && playedAs(found, [word, clue]));
    return (
      <li class={row.leftOut ? "left-out" : undefined}>
        <input
          type="checkbox"
          aria-label={kind.tickLabel(at + 1, text)}
          checked={!row.leftOut}
          disabled={!change}
          onChange={({ currentTarget }) =>
            edit((old, table) => ticked(old, table, currentTarget.checked))
          }
        />
        {isEntry(row) ? (
          <>
            {cell("word", word)}
            {cell("clue", clue)}
          </>
        ) : (
          <span class="wide">{textOf(row)}</span>
        )}
        {why && (
          <p id={`why-${at}`} class={problem ? "problem" : "small"}>
            {why}
          </p>
        )}
      </li>
    );
  }
}

interface TickAllProps {
  table: ListTable;
  language: Language;
  /** A week or a group. By default, the whole list. */
  part?: { name: string; places: number[] };
  change?: ChangeTable;
}

export function TickAll({ table, language, part, change }: TickAllProps): JSX.Element {
  const { name, places } = part ?? { name: t`All the words`, places: [...table.rows.keys()] };
  const wordsAmong = (all: number[]): number[] =>
    all.filter((at) => isEntry(table.rows[at] ?? { cells: [] }));
  const words = wordsAmong(places);
  const kinds = words.map((at) => table.rows[at]?.leftOut);
  const isSome = kinds.includes(undefined);
  const isAll = isSome && !kinds.includes("unticked");
  const tickOnly = (old: ListTable): ListTable => {
    const none = withAllTicked(old, wordsAmong([...old.rows.keys()]), false, language);
    return withAllTicked(none, words, true, language);
  };
  return (
    <div class="tick-all">
      <label class="check">
        <input
          type="checkbox"
          checked={isAll}
          indeterminate={isSome && !isAll}
          disabled={!change}
          onChange={() => change?.((old) => withAllTicked(old, words, !isAll, language))}
        />
        {name}
      </label>
      {change && part && (
        <button
          type="button"
          class="quiet"
          aria-label={t`Only these: ${name}`}
          onClick={() => change(tickOnly)}
        >{t`Only these`}</button>
      )}
    </div>
  );
}
