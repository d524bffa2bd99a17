import type { Belongings } from "#common/protocol/views";
import { plural } from "#i18n";
import { allOf } from "../../ui/wording";

type Counts = Record<"children" | "classes" | "sessions" | "lists" | "files" | "days", number>;

/** Such as "1 class, 2 games and 1 file". Empty if there is nothing. */
export function inWords({ children, classes, sessions, lists, files, days }: Counts): string {
  const parts = [
    children && plural(children, { one: "# child’s spellings", other: "# children’s spellings" }),
    classes && plural(classes, { one: "# class", other: "# classes" }),
    sessions && plural(sessions, { one: "# game", other: "# games" }),
    lists && plural(lists, { one: "# list", other: "# lists" }),
    files && plural(files, { one: "# file", other: "# files" }),
    days && plural(days, { one: "# daily word", other: "# daily words" }),
  ];
  return allOf(parts.filter((part) => part !== 0));
}

export function thingsIn({ children, classes, sessions, lists, files, days }: Belongings): string {
  return inWords({
    children: children.length,
    classes: classes.length,
    sessions: sessions.length,
    lists: lists.length,
    files: files.length,
    days,
  });
}

/** Another browser or a key opens the same things. */
export function hasOtherWayIn({ browsers, hasKey }: Belongings): boolean {
  return browsers > 1 || hasKey;
}
