import type { Belongings } from "../../../worker/common/protocol";
import { counted } from "../../ui/wording";

type Counts = Record<"classes" | "sessions" | "lists" | "files", number>;

/** Such as "1 class, 2 games and 1 file". Empty if there is nothing. */
export function inWords({ classes, sessions, lists, files }: Counts): string {
  const parts = [
    classes && counted(classes, "class", "classes"),
    sessions && counted(sessions, "game"),
    lists && counted(lists, "list"),
    files && counted(files, "file"),
  ];
  return parts
    .filter(Boolean)
    .join(", ")
    .replace(/, ([^,]*)$/, " and $1");
}

export function thingsIn({ classes, sessions, lists, files }: Belongings): string {
  return inWords({
    classes: classes.length,
    sessions: sessions.length,
    lists: lists.length,
    files: files.length,
  });
}

/** Another browser or a key opens the same things. */
export function hasOtherWayIn({ browsers, hasKey }: Belongings): boolean {
  return browsers > 1 || hasKey;
}
