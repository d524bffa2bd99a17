// The questions about how a pasted list was read, and the menus that change it afterwards.

import type { JSX } from "preact";
import type { Answer, Choices, Layout, Role } from "#common/lists/choices";
import { hasNotation } from "#common/lists/notation";
import { isEntry, pairOf, withRepeatsOut } from "#common/lists/table";
import { languageName } from "#common/text/language-name";
import { LANGUAGES, type Language } from "#common/text/languages";
import { t } from "#i18n";
import { Check, Radio, Select } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { ColumnRoles, withRole } from "./column-roles";
import {
  type ListDraft,
  type ListProps,
  readingOf,
  reread,
  withAllAccepted,
  withTable,
} from "./list-draft";
import { LineQuestions, Questions } from "./questions";
import { withRows } from "./table-edits";

const ROWS_SHOWN = 3;

const ANSWERS: [Answer, string][] = [
  ["word", t`A word`],
  ["clue", t`A word and its clue`],
  ["words", t`Several words`],
  ["rest", t`More of the clue above`],
  ["unit", t`A week or lesson`],
  ["group", t`A group`],
  ["out", t`Left out`],
];

const ROLES: [Role, string][] = [
  ["word", t`The word`],
  ["clue", t`The clue`],
  ["nothing", t`Nothing`],
  ["words", t`Several words`],
  ["unit", t`The week or lesson`],
  ["group", t`The group`],
];

function nameOf({ separates, delimiter }: Layout): string {
  if (delimiter === " ")
    return separates === "words"
      ? t`Several words, with spaces between`
      : t`A word, a space, then its clue`;
  return {
    nothing: t`One word or phrase`,
    words: t`Several words`,
    clue: t`A word, then its clue`,
    columns: t`Columns`,
    lines: t`A word, with its clue on the next line`,
  }[separates];
}

const choose = ({ update }: ListProps, choices: Choices): void =>
  update((now) => reread(now, choices));

const chooseLayout = (props: ListProps, layout: Layout | undefined): void =>
  choose(props, { layout, roles: undefined, hasHeader: undefined });

/** Layouts that fit the text about equally well, each with a sample of its result. */
function Rivals(props: ListProps): JSX.Element | null {
  const { rivals = [], layout: chosen } = readingOf(props.list);
  if (rivals.length === 0) return null;
  return (
    <fieldset class="layouts">
      <legend>{t`Which did you mean?`}</legend>
      {rivals.map(({ layout, table }) => (
        <Radio
          key={nameOf(layout)}
          isCard
          name="layout"
          checked={chosen && nameOf(layout) === nameOf(chosen)}
          choose={() => chooseLayout(props, layout)}
        >
          <strong>{nameOf(layout)}</strong>
          {table.rows
            .filter(isEntry)
            .slice(0, ROWS_SHOWN)
            .map(({ cells: [word, clue] }, at) => (
              <span key={at} translate={false}>
                <b>{word}</b> <i>{clue}</i>
              </span>
            ))}
        </Radio>
      ))}
    </fieldset>
  );
}

function LayoutMenu(props: ListProps): JSX.Element | null {
  const { layout, layouts = [] } = readingOf(props.list);
  if (!layout || !props.list.text) return null;
  const named = (name: string): Layout | undefined => layouts.find((each) => nameOf(each) === name);
  return (
    <Select
      label={t`Each line has`}
      value={nameOf(layout)}
      options={layouts.map(nameOf).sort()}
      change={(name) => chooseLayout(props, named(name))}
    />
  );
}

/** A list that has no text any more can still have other columns for its words and clues. */
function KeptColumns({ list: { table }, update }: ListProps): JSX.Element {
  const rows = table.rows.filter(isEntry).map(({ cells }) => cells);
  const roles = Array<Role>(Math.max(table.wordColumn, table.clueColumn)).fill("nothing");
  [roles[table.wordColumn - 1], roles[table.clueColumn - 1]] = ["word", "clue"];
  const change = (next: Role[]): void =>
    update((now) => {
      const wordColumn = next.indexOf("word") + 1;
      const clueColumn = next.indexOf("clue") + 1 || next.length + 1;
      // Other forms belong to the word that they were given with.
      const rows = now.table.rows.map((row) =>
        wordColumn === table.wordColumn ? row : { ...row, also: undefined },
      );
      return withTable(now, withRepeatsOut({ rows, wordColumn, clueColumn }, now.language));
    });
  return (
    <ColumnRoles<Role>
      {...{ rows, roles }}
      names={ROLES.slice(0, 3)}
      choose={(at, role, columns) => change(withRole(roles, at, role, columns))}
    />
  );
}

function Columns(props: ListProps): JSX.Element | null {
  const { grid, layout, table } = readingOf(props.list);
  if (!layout || !props.list.text) return <KeptColumns {...props} />;
  if (!grid && layout.separates !== "clue") return null;
  const { header = [], rows = table.rows.filter(isEntry).map(({ cells }) => cells) } = grid ?? {};
  const roles = grid?.roles ?? ["word", "clue"];
  const asColumns: Layout = { ...layout, separates: "columns" };
  return (
    <>
      <ColumnRoles<Role>
        {...{ header, rows, roles }}
        names={ROLES}
        choose={(at, role, columns) =>
          choose(props, { layout: asColumns, roles: withRole(roles, at, role, columns) })
        }
      />
      {grid && (
        <Check
          checked={header.length > 0}
          change={(hasHeader) => choose(props, { hasHeader, roles: undefined })}
        >
          {t`The first row names the columns`}
        </Check>
      )}
    </>
  );
}

function Lines(props: ListProps): JSX.Element {
  const { reading, headed } = props.list;
  return (
    <LineQuestions<Answer>
      legend={headed ? t`What is each of these headings?` : t`What is each of these lines?`}
      questions={readingOf(props.list).questions}
      answers={ANSWERS}
      choose={(added) => choose(props, { answers: [...(reading.answers ?? []), ...added] })}
    />
  );
}

function LanguageMenu({ list, update }: ListProps): JSX.Element {
  const byName = [...LANGUAGES].sort((a, b) => languageName(a).localeCompare(languageName(b)));
  const likelyFirst = new Set([...(list.languages ?? []), ...byName]);
  return (
    <Select<Language>
      label={t`Language of the words`}
      value={list.language}
      options={[...likelyFirst].map((language) => [language, languageName(language)])}
      change={(language) => update((now) => reread({ ...now, language, isLanguageChosen: true }))}
    />
  );
}

/** Only for a list that has brackets, slashes or endings in it. */
function Notation({ list: { table, isTable }, update }: ListProps): JSX.Element | null {
  const places = table.rows.flatMap((row, at) => (row.notation === undefined ? [] : at));
  const written = table.rows.filter(
    (row) => row.notation !== undefined && hasNotation(pairOf(row, table)[0]),
  );
  const change = (notation: boolean): void =>
    update((now) => {
      if (!isTable) return reread(now, { notation });
      const changed = withRows(now.table, places, (row) => ({ ...row, notation }));
      return withTable(now, changed);
    });
  if (written.length === 0) return null;
  return (
    <Check
      checked={!written.some(({ notation }) => notation)}
      change={(asTyped) => change(!asTyped)}
    >
      {t`Keep brackets and slashes as typed, as in km/h`}
    </Check>
  );
}

/** Where the language is in doubt, so is which side of "dog - der Hund" is to be spelt. */
function asksColumns(list: ListDraft): boolean {
  const { grid, layout } = readingOf(list);
  return grid?.isSure === false || (list.languages !== undefined && layout?.separates === "clue");
}

export function ListQuestions(props: ListProps): JSX.Element {
  return (
    <Questions accept={() => props.update(withAllAccepted)}>
      <Rivals {...props} />
      {asksColumns(props.list) && <Columns {...props} />}
      <Lines {...props} />
      {props.list.languages && <LanguageMenu {...props} />}
    </Questions>
  );
}

/** Every choice, but for those that are being asked about. */
export function ReadingChoices({
  isAsking,
  ...props
}: ListProps & { isAsking: boolean }): JSX.Element {
  return (
    <>
      {!(isAsking && props.list.languages) && <LanguageMenu {...props} />}
      <Notation {...props} />
      <Fold name="reading" summary={t`Change how it was read`}>
        <LayoutMenu {...props} />
        {!(isAsking && asksColumns(props.list)) && <Columns {...props} />}
        {!isAsking && <Lines {...props} />}
      </Fold>
    </>
  );
}
