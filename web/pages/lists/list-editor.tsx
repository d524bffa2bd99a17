import { PasteBox } from "./open-file";
import "./list-editor.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Row, withRepeatsOut } from "#common/lists/table";
import { languageName } from "#common/text/language-name";
import { plural, t } from "#i18n";
import { Action, Problem } from "../../ui/action";
import { Check } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { assertAnswered } from "./keep-list";
import { Keeping, type KeepingProps } from "./keeping";
import { blankDraft, hasQuestions, type ListDraft, reread, withTable } from "./list-draft";
import { WordTable } from "./list-table";
import { FileField, type Sheet } from "./open-file";
import { ListQuestions, ReadingChoices } from "./reading-choices";
import { withRowsAdded } from "./table-edits";
import { checkTable, wordListKind } from "./table-kind";

export interface EditorProps extends Omit<KeepingProps, "discard"> {
  /** The list that was on show when this one was begun. */
  before?: ListDraft;
  /** Shows another list in place of this one, which stays in the menu unless its id is `dropped`. */
  show(list: ListDraft, dropped?: number): void;
  /** One sitting plays all the words, so it needs no answers about the headings of an older list. */
  isForOneSitting?: boolean;
  /** Pupils will be asked for each word by its clue. */
  isByClue?: boolean;
  /** It is for mending a list, so there is no field in which typing would begin another. */
  isOnlyTable?: boolean;
  isHidden?: boolean;
  /** Absent where the class will not see the screen. */
  hide?(isHidden: boolean): void;
  /** Over the field, in place of the usual words. */
  label?: string;
  /** Absent where a list cannot be kept. */
  discard?: KeepingProps["discard"];
}

const EXAMPLE = [t`otter - swims and eats fish`, t`badger`, t`ice cream`].join("\n");

const FEWEST_LINES = 4;
const MOST_LINES = 10;

/** Whether to unfold the table, because some line gave more than one word and its clue. */
function needsLook({ text, table, isTable, hasChanged }: ListDraft): boolean {
  if (isTable) return hasChanged;
  const isPlain = ({ leftOut, cells, notation, line }: Row, at: number): boolean =>
    !leftOut && cells.length <= 2 && !notation && line !== table.rows[at - 1]?.line;
  return (
    text.includes("\t") ||
    !table.rows.every(isPlain) ||
    table.rows.some(({ unit, group }) => unit ?? group)
  );
}

/** A workbook's sheets go one below the other, each under its name. */
function draftFrom(sheets: Sheet[], start: ListDraft): ListDraft {
  const choices = { hiddenLines: [] as number[], sheetLines: [] as number[] };
  const lines: string[] = [];
  for (const { name, text, hiddenLines = [] } of sheets) {
    if (sheets.length > 1) choices.sheetLines.push(lines.push(`# ${name}`));
    for (const line of hiddenLines) choices.hiddenLines.push(lines.length + line);
    for (const line of text.split("\n")) lines.push(line);
  }
  // These choices are line numbers, which editing the text would put out of step.
  const isTable = choices.hiddenLines.length + choices.sheetLines.length > 0;
  return reread({ ...start, text: lines.join("\n"), isTable }, choices);
}

export function ListEditor({
  list,
  before,
  update,
  show,
  isForGame,
  isForOneSitting,
  isByClue,
  isOnlyTable,
  isHidden,
  hide,
  keptChanged,
  label,
  discard,
}: EditorProps): JSX.Element {
  const { id, text, table, language, isTable } = list;
  const kind = wordListKind(language, isByClue);
  const { entries, toMend } = checkTable(table, kind);
  const [problem, setProblem] = useState("");
  const fresh = (): ListDraft => ({ ...blankDraft(), follows: id });
  const isAsking = hasQuestions(list) && !(isForOneSitting && list.headed && !list.hasChanged);

  const type = (typed: string, isPaste: boolean): void => {
    const isSameText =
      !isPaste &&
      typed !== "" &&
      (typed.startsWith(text) || Math.abs(typed.length - text.length) === 1);
    // What was chosen for one paste says nothing of the next.
    const afresh = {
      reading: {},
      accepted: [],
      isLanguageChosen: list.isLanguageChosen && typed.includes(text),
    };
    if (isTable) show(reread({ ...fresh(), text: typed }));
    else update((old) => reread({ ...old, ...(text && !isSameText && afresh), text: typed }));
  };
  const open = (sheets: Sheet[]): void =>
    show(draftFrom(sheets, table.rows.length > 0 ? fresh() : list));
  const addTo = (earlier: ListDraft): void => {
    assertAnswered(list);
    const whole = withRowsAdded(earlier.table, table, earlier.table.rows.length);
    show(withTable(earlier, withRepeatsOut(whole, earlier.language)), id);
  };

  const lines = Math.max(FEWEST_LINES, Math.min(MOST_LINES, text.split("\n").length));
  const forMore = isForGame
    ? t`Paste or type a new list. The one below stays in the menu.`
    : t`Paste or type more words`;
  const invitation = isTable ? forMore : t`Paste or type your words, with or without clues`;
  return (
    <div class="card stack list-editor">
      {!isHidden && !isOnlyTable && (
        <PasteBox
          id="words"
          label={label ?? invitation}
          value={isTable ? "" : text}
          field={{
            rows: isTable ? 2 : lines,
            placeholder: isTable ? undefined : EXAMPLE,
            autocapitalize: "none",
          }}
          change={type}
          setProblem={setProblem}
        />
      )}
      {table.rows.length === 0 && <FileField opened={open} setProblem={setProblem} />}
      {hide && (
        <Check checked={Boolean(isHidden)} change={hide}>{t`Hide the list from the class`}</Check>
      )}
      <Problem>{problem}</Problem>
      {before && !list.keptAs && table.rows.length > 0 && (
        <Action kind="quiet" run={() => addTo(before)}>
          {before.keptAs ? t`Add these to ${before.keptAs}` : t`Add these to the list before`}
        </Action>
      )}
      {isAsking && !isHidden && <ListQuestions {...{ list, update }} />}
      {isHidden && <WordTable {...{ table, kind }} isHidden />}
      {!isHidden && table.rows.length > 0 && (
        <Fold
          name="table"
          isNeeded={!isForGame || isAsking || toMend.length > 0 || needsLook(list)}
          summary={
            <>
              {t`Check or change the list`}{" "}
              <span class="small">
                {plural(entries.length, { one: "# word", other: "# words" })} ·{" "}
                {languageName(language)}
              </span>
            </>
          }
        >
          <WordTable
            key={id}
            {...{ table, kind }}
            change={(edit) => update((old) => withTable(old, edit(old.table)))}
          />
          <ReadingChoices {...{ list, update, isAsking }} />
          <FileField opened={open} setProblem={setProblem} />
          {list.original && (
            <details>
              <summary>{t`The text that it was read from`}</summary>
              <textarea
                readOnly
                rows={5}
                aria-label={t`The text that it was read from`}
                value={list.original}
              />
            </details>
          )}
        </Fold>
      )}
      {discard && table.rows.length > 0 && (
        <Fold
          name="keeping"
          summary={t`Keep or download it`}
          isNeeded={!isForGame || list.clashesAs !== undefined}
        >
          <Keeping key={id} {...{ list, update, isForGame, keptChanged, discard }} />
        </Fold>
      )}
    </div>
  );
}
