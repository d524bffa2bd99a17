import type { Entry } from "#common/lists/entry";
import { bareTable, requireTable } from "#common/lists/table";
import { UserError } from "#common/protocol/errors";
import { Refusal } from "#common/protocol/refusal";
import { caseless, tidy } from "#common/text/text";
import { t } from "#i18n";
import { ApiError, answerTo, api, inPath } from "../../net/api";
import { remember } from "../../ui/memory";
import { hasQuestions, type ListDraft, type UpdateDraft } from "./list-draft";
import { refuseUnanswered } from "./questions";

export function assertAnswered(draft: ListDraft): void {
  if (hasQuestions(draft)) refuseUnanswered();
}

/** Throws if a row cannot be played. Also remembers the language, to propose it for the next list. */
export function entriesOf({ table, language }: ListDraft): Entry[] {
  remember({ listLanguage: language });
  try {
    // A bare table has no line numbers, so a problem is numbered by its row.
    return requireTable(bareTable(table), language);
  } catch (error) {
    const [problem] = (error instanceof Refusal && error.failure.problems) || [];
    if (!problem) throw error;
    const inRow = table.rows.length > 0 && !["emptyList", "listTooLarge"].includes(problem.key);
    throw new UserError(inRow ? t`Row ${problem.line}: ${problem.message}` : problem.message);
  }
}

export function nameOf({ name, keptAs = "" }: ListDraft): string {
  return tidy(name) || keptAs;
}

export function isUnsaved(draft: ListDraft): boolean {
  return draft.hasChanged || nameOf(draft) !== (draft.keptAs ?? "");
}

export function hasUnsavedRows(draft: ListDraft): boolean {
  return isUnsaved(draft) && draft.table.rows.length > 0;
}

/** Unless `mayReplace`, it overwrites only the version that was opened. A new name makes a copy. */
export async function keepList(
  draft: ListDraft,
  mayReplace: boolean = false,
): Promise<Partial<ListDraft>> {
  const wanted = nameOf(draft);
  if (!wanted) throw new UserError(t`Give the list a name.`);
  assertAnswered(draft);
  entriesOf(draft);
  const replace = mayReplace || caseless(wanted) === caseless(draft.keptAs ?? "");
  const json = {
    table: bareTable(draft.table),
    language: draft.language,
    replace,
    version: replace && !mayReplace ? draft.version : undefined,
  };
  const { name, version } = await answerTo(
    api.lists[":name"].$put({ param: { name: inPath(wanted) }, json }),
  );
  return {
    name,
    keptAs: name,
    version,
    clashesAs: undefined,
    isTable: true,
    original: undefined,
    hasChanged: false,
    isLanguageChosen: true,
  };
}

/** What was typed while `sent` was on its way stays, and has yet to be kept. */
function withKept(now: ListDraft, sent: ListDraft, kept: Partial<ListDraft>): ListDraft {
  const { isTable, name } = now;
  const isEdited = now.table !== sent.table || now.language !== sent.language;
  return {
    ...now,
    ...kept,
    ...(isEdited && { isTable, hasChanged: true }),
    ...(name !== sent.name && { name }),
  };
}

/** A clash is noted on the draft, whose editor then offers to replace the other list. */
export async function keepOrAsk(
  draft: ListDraft,
  update: UpdateDraft,
  mayReplace?: boolean,
): Promise<void> {
  try {
    const kept = await keepList(draft, mayReplace);
    update((now) => withKept(now, draft, kept));
  } catch (error) {
    if (error instanceof ApiError && ["listExists", "listChanged"].includes(error.failure.key))
      update((now) => ({ ...now, clashesAs: draft.name }));
    throw error;
  }
}
