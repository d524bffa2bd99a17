import { useState } from "preact/hooks";
import { PACKS, type PackName } from "../../../worker/common/packs";
import type { FormatName, Options, SavedList } from "../../../worker/common/protocol";
import { entryState, updateEntry } from "../../ui/history";

/** The host's choices so far. One that is not made yet follows the format's default. */
interface Draft extends Pick<Options, "rules" | "maxGuesses" | "picture" | "shuffle" | "count"> {
  format: FormatName;
  source: "default" | "own" | PackName;
  list: SavedList;
  listName: string;
  hidden: boolean;
}

declare module "../../ui/history" {
  interface EntryState {
    draft?: Draft;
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

/** Kept with the history entry, so a pasted list outlives Back and reload. */
export function useDraft(): DraftProps {
  const [draft, setDraft] = useState<Draft>(entryState().draft ?? BLANK);
  const update = (change: Partial<Draft>): void =>
    setDraft((last) => {
      const next = { ...last, ...change };
      updateEntry({ draft: next });
      return next;
    });
  return { draft, update };
}

export function optionsOf({ source, list, listName, hidden, ...options }: Draft): Options {
  if (source === "own") return { ...options, ...list, title: listName || "Own words" };
  return source === "default" ? options : { ...options, pack: source, title: PACKS[source].title };
}
