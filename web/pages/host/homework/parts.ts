// Which of a class's groups get each part of a list.

import { AND, GROUP_WORD } from "#common/lists/names";
import { caseless } from "#common/text/text";
import { t } from "#i18n";

/** `rest` is whoever has no part of their own. */
export type Recipient = "all" | "rest" | "nobody" | `group:${string}`;

export interface Route {
  part: string;
  to: Recipient[];
  /** It is named unlike any group, so the teacher is asked who gets it. */
  isSpare: boolean;
}

const AROUND_NAME = /^(?:the|table|team|set|words|spellings?)$/;

/** "Red group", "red spellings" and "Red" are one group's. So are "Group 1" and "1". */
export function bareName(name: string): string {
  const words = caseless(name).match(/[\p{L}\p{N}]+|\p{So}/gu) ?? [];
  return (
    words.filter((word) => !GROUP_WORD.test(word) && !AROUND_NAME.test(word)).join(" ") ||
    caseless(name)
  );
}

function namedIn(part: string, groups: string[]): Recipient[] {
  if (part === t`Everyone else`) return ["rest"];
  const called = (name: string): Recipient[] =>
    groups
      .filter((group) => bareName(group) === bareName(name))
      .map((group): Recipient => `group:${group}`);
  // "Red and Blue" is for both.
  const several = part
    .split(/[,/&]/)
    .flatMap((piece) => piece.split(AND))
    .map(called);
  if (called(part).length > 0) return called(part);
  return several.every(({ length }) => length > 0) ? several.flat() : [];
}

/** A spare part is proposed for everyone, unless it is the only one and just one group has no part. */
export function routesOf(
  parts: string[],
  groups: string[],
  answers: [string, Recipient][] = [],
): Route[] {
  const named = parts.map((part) => ({ part, to: namedIn(part, groups) }));
  const [lacking, ...others] = groups.filter(
    (group) => !named.some(({ to }) => to.includes(`group:${group}`)),
  );
  const isLeftOver =
    lacking &&
    others.length === 0 &&
    groups.length > 1 &&
    named.filter(({ to }) => to.length === 0).length === 1;
  const answered = new Map(answers);
  return named.map(({ part, to }): Route => {
    const answer = answered.get(part) ?? (isLeftOver ? `group:${lacking}` : "all");
    return { part, to: to.length > 0 ? to : [answer], isSpare: to.length === 0 };
  });
}

/** The parts that are this group's own. With "", those of the pupils who are left. */
export function partsFor(group: string, routes: Route[]): string[] {
  const given = (wanted: Recipient): string[] =>
    routes.filter(({ to }) => to.includes(wanted)).map(({ part }) => part);
  const own = given(`group:${group}`);
  return own.length > 0 ? own : given("rest");
}
