import type { FormatName, Picture, Rules } from "./protocol";

interface Defaults {
  rules: Rules;
  maxGuesses: number;
  picture: Picture;
  shuffle: boolean;
  /** Homework's number of words; undefined for the whole list. */
  count: number | undefined;
}

export function defaultsFor(format: FormatName, builtInList: boolean): Defaults {
  const classic = format === "turns";
  return {
    rules: classic ? "classic" : "forgiving",
    maxGuesses: 6,
    picture: "gallows",
    shuffle: builtInList && !classic,
    count: builtInList ? 10 : undefined,
  };
}
