import { useState } from "preact/hooks";
import { defaultsFor } from "../../../worker/common/format-defaults";
import { PACKS, type PackName } from "../../../worker/common/packs";
import type { FormatName, Options } from "../../../worker/common/protocol";
import { entryState, updateEntry } from "../../ui/history";
import { recall } from "../../ui/memory";
import type { ListDraft } from "../lists/list-draft";

/** The host's choices so far. One that is not made yet follows the format's default. */
export interface Draft
  extends Pick<
    Options,
    "rules" | "maxGuesses" | "picture" | "shuffle" | "count" | "class" | "title" | "due"
  > {
  format: FormatName;
  source: "default" | "own" | PackName;
  /** Every list that has been begun or opened here, so that choosing another loses none. */
  lists: ListDraft[];
  listId?: number;
  hidden: boolean;
}

declare module "../../ui/history" {
  interface EntryState {
    draft?: Draft;
    draftedAt?: number;
  }
}

export interface DraftProps {
  draft: Draft;
  update(change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
}

const BLANK: Draft = {
  format: "race",
  source: "default",
  lists: [],
  hidden: false,
};

/** Back must not show a list to whoever comes after "Forget this browser". */
function firstDraft(): Draft {
  const { draft, draftedAt = 0 } = entryState();
  if (draft?.lists && draftedAt >= (recall().forgottenAt ?? 0)) return draft;
  return { ...BLANK, class: new URLSearchParams(location.search).get("class") ?? undefined };
}

/** Kept with the history entry, so a pasted list outlives Back and reload. */
export function useDraft(): DraftProps {
  const [draft, setDraft] = useState(firstDraft);
  const update: DraftProps["update"] = (change) =>
    setDraft((last) => {
      const next = { ...last, ...(typeof change === "function" ? change(last) : change) };
      updateEntry({ draft: next, draftedAt: Date.now() });
      return next;
    });
  return { draft, update };
}

export function listIn({ lists, listId }: Draft): ListDraft | undefined {
  return lists.find(({ id }) => id === listId);
}

/** What the game is called unless the host says otherwise. */
export function defaultTitle(draft: Draft): string | undefined {
  const { source } = draft;
  const list = listIn(draft);
  if (source === "own") return list?.name.trim() || list?.keptAs || list?.title;
  return source === "default" ? undefined : PACKS[source].title;
}

export function optionsOf(draft: Draft): Options {
  const { source, lists, listId, hidden, due, ...chosen } = draft;
  const options = {
    ...chosen,
    title: draft.title?.trim() || defaultTitle(draft),
    due: (canBeDue(draft) && due) || undefined,
  };
  return source === "default" || source === "own" ? options : { ...options, pack: source };
}

export function canBeDue(draft: Draft): boolean {
  return (
    draft.class !== undefined && defaultsFor(draft.format, true).forClass === "in their own time"
  );
}
