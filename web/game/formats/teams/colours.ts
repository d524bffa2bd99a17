import { t } from "#i18n";

/** In the order of play. Each has a shape too, so that colour is never the only sign. */
export const TEAMS = [
  {
    name: t({ message: "Red", context: "team" }),
    colour: "#e5484d",
    shape: "M12 2a10 10 0 1 0 .01 0z",
  },
  { name: t({ message: "Blue", context: "team" }), colour: "#3e7bfa", shape: "M3 3h18v18H3z" },
  { name: t({ message: "Green", context: "team" }), colour: "#30a46c", shape: "M12 2l11 19H1z" },
  {
    name: t({ message: "Yellow", context: "team" }),
    colour: "#f5c518",
    shape: "M12 1l3.2 7.5 8 .7-6 5.3 1.8 8-7-4.2-7 4.2 1.8-8-6-5.3 8-.7z",
  },
  {
    name: t({ message: "Purple", context: "team" }),
    colour: "#a35bdc",
    shape: "M12 1l11 11-11 11L1 12z",
  },
  {
    name: t({ message: "Orange", context: "team" }),
    colour: "#f5821f",
    shape: "M12 22C-6 9 5-3 12 6c7-9 18 3 0 16z",
  },
];

export function teamNames(count: number): string[] {
  return count === 1 ? [t`Our class`] : TEAMS.slice(0, count).map(({ name }) => name);
}
