import { useState } from "preact/hooks";
import { defaultsFor } from "../../../worker/common/format-defaults";
import { PACKS, type PackName } from "../../../worker/common/packs";
import type { FormatName, Options, SavedList } from "../../../worker/common/protocol";
import { entryState, updateEntry } from "../../ui/history";
import { recall } from "../../ui/memory";

/** The host's choices so far. One that is not made yet follows the format's default. */
interface Draft
  extends Pick<
    Options,
    "rules" | "maxGuesses" | "picture" | "shuffle" | "count" | "class" | "title" | "due"
  > {
  format: FormatName;
  source: "default" | "own" | PackName;
  list: SavedList;
  listName: string;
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
  update(change: Partial<Draft>): void;
}

const BLANK: Draft = {
  format: "race",
  source: "default",
  list: { words: "", language: "en" },
  listName: "",
  hidden: false,
};

/** Back must not show a list to whoever comes after "Forget this browser". */
function firstDraft(): Draft {
  const { draft, draftedAt = 0 } = entryState();
  if (draft && draftedAt >= (recall().forgottenAt ?? 0)) return draft;
  return { ...BLANK, class: new URLSearchParams(location.search).get("class") ?? undefined };
}

/** Kept with the history entry, so a pasted list outlives Back and reload. */
export function useDraft(): DraftProps {
  const [draft, setDraft] = useState(firstDraft);
  const update = (change: Partial<Draft>): void =>
    setDraft((last) => {
      const next = { ...last, ...change };
      updateEntry({ draft: next, draftedAt: Date.now() });
      return next;
    });
  return { draft, update };
}

/** What the game is called unless the host says otherwise. */
export function defaultTitle({ source, listName }: Draft): string | undefined {
  if (source === "own") return listName || undefined;
  return source === "default" ? undefined : PACKS[source].title;
}

export function optionsOf(draft: Draft): Options {
  const { source, list, listName, hidden, due, ...chosen } = draft;
  const options = {
    ...chosen,
    title: draft.title?.trim() || defaultTitle(draft),
    due: (canBeDue(draft) && due) || undefined,
  };
  if (source === "own") return { ...options, ...list };
  return source === "default" ? options : { ...options, pack: source };
}

export function canBeDue(draft: Draft): boolean {
  return (
    draft.class !== undefined && defaultsFor(draft.format, true).forClass === "in their own time"
  );
}
