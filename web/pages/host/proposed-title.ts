import { api } from "../../net/api";
import { groupsIn } from "../class/groups-in";
import { titleFrom } from "../set/proposals";
import { type Draft, defaultTitle, takesClass } from "./draft";

/** The groups of the class that the game is for. */
export async function groupsFor(draft: Draft): Promise<string[]> {
  if (!draft.class || !takesClass(draft) || draft.source !== "own") return [];
  const view = await api("get", "/classes/:code", { param: { code: draft.class } });
  return "pupils" in view ? groupsIn(view) : [];
}

/** A list may be named after a group, which pupils must not be told. */
export function proposedTitle(draft: Draft, groups: string[]): string | undefined {
  const title = defaultTitle(draft);
  return title && groups.length > 0 ? titleFrom(title, groups) || undefined : title;
}
