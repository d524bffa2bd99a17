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

const BY_FORMAT: Record<FormatName, (builtIn: boolean) => Omit<Defaults, "picture">> = {
  turns: () => ({ rules: "classic", shuffle: false, forClass: false }),
  race: (builtIn) => ({ rules: "forgiving", shuffle: builtIn, forClass: true }),
  homework: (builtIn) => ({
    rules: "forgiving",
    shuffle: builtIn,
    count: builtIn ? 10 : undefined,
    forClass: true,
  }),
  teams: (builtIn) => ({ rules: "forgiving", shuffle: builtIn, teams: 2, forClass: false }),
  solo: (builtIn) => ({ rules: "forgiving", shuffle: builtIn, forClass: false }),
  challenge: () => ({ rules: "forgiving", shuffle: false, forClass: false }),
};

/** The server applies these, and the host's page shows them. */
export function defaultsFor(format: FormatName, builtInList: boolean): Defaults {
  return { picture: "gallows", ...BY_FORMAT[format](builtInList) };
}

/** In spelling every team has a try. */
export function usualMisses(rules: Rules, teams: number = 0): number {
  return rules === "spelling" ? Math.max(3, teams) : 6;
}
