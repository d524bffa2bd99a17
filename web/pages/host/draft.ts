import { useState } from "preact/hooks";
import { PACKS, type PackName } from "../../../worker/common/packs";
import type { FormatName, Options, SavedList } from "../../../worker/common/protocol";

/** The host's choices so far. One that is not made yet follows the format's default. */
interface Draft extends Pick<Options, "rules" | "maxGuesses" | "picture" | "shuffle" | "count"> {
  format: FormatName;
  source: "default" | "own" | PackName;
  list: SavedList;
  listName: string;
  hidden: boolean;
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
  const [draft, setDraft] = useState<Draft>(history.state?.draft ?? BLANK);
  const update = (change: Partial<Draft>): void =>
    setDraft((last) => {
      const next = { ...last, ...change };
      try {
        history.replaceState({ draft: next }, "");
      } catch {
        // Safari limits how often the history may change. The next edit is kept instead.
      }
      return next;
    });
  return { draft, update };
}

export function optionsOf({ source, list, listName, hidden, ...options }: Draft): Options {
  if (source === "own") return { ...options, ...list, title: listName || "Own words" };
  return source === "default" ? options : { ...options, pack: source, title: PACKS[source].title };
}
