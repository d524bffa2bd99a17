import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ListTable, tableOf } from "#common/lists/table";
import type { NewPupil } from "#common/protocol/class-views";
import { UserError } from "#common/protocol/errors";
import { Refusal } from "#common/protocol/refusal";
import { nameKey } from "#common/text/names";
import { t } from "#i18n";
import { Action, Problem, useSubmit } from "../../ui/action";
import { Fold } from "../../ui/fold";
import { useKept } from "../../ui/use-kept";
import { ColumnRoles } from "../lists/column-roles";
import { WordTable } from "../lists/list-table";
import { FileField, PasteBox, type Sheet } from "../lists/open-file";
import { LineQuestions, Questions, refuseUnanswered } from "../lists/questions";
import { withEditsOf } from "../lists/table-edits";
import { checkTable } from "../lists/table-kind";
import { type NameAnswer, type RegisterChoices, readRegister } from "./read-register";
import type { NameRole } from "./register-columns";
import { NAME_ANSWERS, NAME_ROLES, registerKind, withNameRole } from "./register-table";

interface NamesFormProps {
  button: string;
  /** Those who are in the class already. */
  known?: string[];
  submit(pupils: NewPupil[]): Promise<unknown>;
  children?: ComponentChildren;
}

interface Typed {
  text: string;
  choices: RegisterChoices;
  /** The questions that have been answered with "That's right". */
  accepted: string[];
  table: ListTable;
  /** The table no longer follows the text, so whatever is typed is added below it. */
  isTable?: boolean;
}

const BLANK: Typed = { text: "", choices: {}, accepted: [], table: tableOf([]) };

function reread(typed: Typed): Typed {
  const { rows } = withEditsOf(typed.table, readRegister(typed.text, typed.choices).rows);
  // The rows that were there before this text have no line in it.
  const [earlier, read] = [rows.filter(({ line }) => !line), rows.filter(({ line }) => line)];
  return { ...typed, table: { ...typed.table, rows: [...earlier, ...read] } };
}

/** The names that come twice, or are in the class already, whatever their accents. */
function twinsIn(names: string[], known: string[]): string[] {
  const keyOf = (name: string): string => nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");
  const seen = new Set(known.map(keyOf));
  return [...new Set(names.filter((name) => seen.has(keyOf(name)) || !seen.add(keyOf(name))))];
}

/** Takes names as they come from a register, and shows how they were read. */
export function NamesForm({ button, known = [], submit, children }: NamesFormProps): JSX.Element {
  const [typed, setTyped] = useKept("register", BLANK, "for this tab");
  const { onSubmit, problem, setProblem } = useSubmit(() => send());
  const { text, choices, table, isTable } = typed;
  const { grid, questions, asksColumns } = useMemo(
    () => readRegister(text, choices),
    [text, choices],
  );
  const asked = [
    ...(asksColumns ? ["columns"] : []),
    ...questions.map(({ text, likely }) => `${likely} ${text}`),
  ];
  const isAsking = asked.some((question) => !typed.accepted.includes(question));
  const hasOthers = isTable || table.rows.some(({ line }) => !line);
  const kind = useMemo(() => registerKind(known.length), [known.length]);
  const { entries, toMend } = checkTable(table, kind);
  const names = entries.map(({ word }) => word);
  const twins = twinsIn(names, known);

  const choose = (chosen: RegisterChoices): void =>
    setTyped((last) => reread({ ...last, choices: { ...last.choices, ...chosen } }));
  const type = (now: string): void => {
    if (isTable) {
      const rows = table.rows.map(({ line, was, ...row }) => row);
      setTyped(reread({ ...BLANK, text: now, table: { ...table, rows } }));
    } else {
      // Guess the columns again, unless only one character was typed or deleted.
      const isSameText = now !== "" && Math.abs(now.length - text.length) === 1;
      setTyped((last) =>
        reread({ ...(isSameText ? last : { ...BLANK, table: last.table }), text: now }),
      );
    }
  };
  const open = ([sheet]: Sheet[]): void => {
    if (!sheet) return;
    const { text, hiddenLines } = sheet;
    setTyped(reread({ ...BLANK, text, choices: { hiddenLines }, isTable: Boolean(hiddenLines) }));
  };
  const columns = (
    <ColumnRoles<NameRole>
      {...grid}
      names={NAME_ROLES}
      choose={(at, role, cells) => choose({ roles: withNameRole(grid.roles, at, role, cells) })}
    />
  );
  const lines = (
    <LineQuestions<NameAnswer>
      legend={t`What is each of these lines?`}
      questions={questions}
      answers={NAME_ANSWERS}
      choose={(added) => choose({ answers: [...(choices.answers ?? []), ...added] })}
    />
  );
  const send = async (): Promise<void> => {
    const tooMany = kind.tooMany(entries.length);
    if (tooMany) throw new Refusal(tooMany);
    if (isAsking) refuseUnanswered();
    if (toMend.length > 0) throw new UserError(t`Mend or untick the rows that are marked.`);
    if (entries.length === 0) throw new UserError(t`Paste or type at least one name.`);
    await submit(entries.map(({ word, clue }) => ({ name: word, group: clue })));
    setTyped(BLANK);
  };
  return (
    <form
      class="stack"
      onSubmit={onSubmit}
      // Enter in a row of the table must not send a register that is half mended.
      onKeyDown={(event) => {
        const isInRow =
          event.target instanceof HTMLInputElement && event.target.closest(".word-table");
        if (event.key === "Enter" && isInRow) event.preventDefault();
      }}
    >
      {children}
      <PasteBox
        id="names"
        label={
          hasOthers
            ? t`More names, to add to those below`
            : t`Pupils’ names: one a line, or pasted from a register`
        }
        value={isTable ? "" : text}
        field={{ rows: 5 }}
        change={type}
        setProblem={setProblem}
      />
      <FileField opened={open} setProblem={setProblem} />
      {isAsking && (
        <Questions accept={() => setTyped((last) => ({ ...last, accepted: asked }))}>
          {asksColumns && columns}
          {lines}
        </Questions>
      )}
      <WordTable
        {...{ table, kind }}
        change={(edit) => setTyped((last) => ({ ...last, table: edit(last.table), isTable: true }))}
      />
      {(asked.length > 0 || grid.roles.length > 1) && !(isAsking && asksColumns) && (
        <Fold name="reading" summary={t`Change how it was read`}>
          {columns}
          {!isAsking && lines}
        </Fold>
      )}
      {twins.length > 0 && (
        <p class="warning">{t`There is more than one ${twins.join(", ")}. If they are different pupils, add an initial; otherwise take one out.`}</p>
      )}
      <Problem>{problem}</Problem>
      <div class="row">
        <button type="submit" class="primary">
          {button}
        </button>
        {hasOthers && (
          <Action kind="quiet" run={() => setTyped(BLANK)}>{t`Clear the names`}</Action>
        )}
      </div>
    </form>
  );
}
