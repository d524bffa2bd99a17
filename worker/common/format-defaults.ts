import type { FormatName, Picture, Rules } from "./protocol";

interface Defaults {
  rules: Rules;
  maxGuesses: number;
  picture: Picture;
  shuffle: boolean;
  /** How many words a game has: undefined for the whole list, and null where it cannot be chosen. */
  count: number | undefined | null;
  /** How a class plays it, if one can. */
  forClass: "together" | "in their own time" | null;
}

export const DEFAULT_FORMAT: FormatName = "turns";
export const DEFAULT_CLASS_FORMAT: FormatName = "race";

const BY_FORMAT: Record<
  FormatName,
  (builtIn: boolean) => Omit<Defaults, "maxGuesses" | "picture">
> = {
  turns: () => ({ rules: "classic", shuffle: false, count: null, forClass: null }),
  race: (builtIn) => ({ rules: "forgiving", shuffle: builtIn, count: null, forClass: "together" }),
  homework: (builtIn) => ({
    rules: "forgiving",
    shuffle: builtIn,
    count: builtIn ? 10 : undefined,
    forClass: "in their own time",
  }),
};

/** The server applies these, and the host's page shows them. */
export function defaultsFor(format: FormatName, builtInList: boolean): Defaults {
  return { maxGuesses: 6, picture: "gallows", ...BY_FORMAT[format](builtInList) };
}

export function isPlayedTogether(format: FormatName): boolean {
  return defaultsFor(format, true).forClass === "together";
}
