import type { FormatName, Picture, Rules } from "./views";

interface Defaults {
  rules: Rules;
  picture: Picture;
  shuffle: boolean;
  /** How many words a game has unless it is told. Undefined for the whole list. */
  count?: number;
  /** How many teams the host's page offers at first, if it has teams. */
  teams?: number;
  /** Whether a class can play it. */
  forClass: boolean;
}

export const DEFAULT_FORMAT: FormatName = "turns";
export const DEFAULT_CLASS_FORMAT: FormatName = "race";

/** The server applies these, and the host's page shows them. */
export function defaultsFor(format: FormatName, builtInList: boolean): Defaults {
  return {
    rules: format === "turns" ? "classic" : "forgiving",
    picture: "gallows",
    shuffle: builtInList && format !== "turns" && format !== "challenge",
    count: builtInList && format === "homework" ? 10 : undefined,
    teams: format === "teams" ? 2 : undefined,
    forClass: format === "race" || format === "homework",
  };
}

/** In spelling every team has a try. */
export function usualMisses(rules: Rules, teams: number = 0): number {
  return rules === "spelling" ? Math.max(3, teams) : 6;
}
