import type { FormatName } from "../../worker/common/protocol";

type Named<Name> = { format: Name; name: string; about: string };

/** In the order that the host's page offers them. */
export const FORMAT_NAMES: { [Name in FormatName]: Named<Name> } = {
  race: {
    format: "race",
    name: "Race",
    about: "Everyone plays the same word at once, each on a private board.",
  },
  teams: {
    format: "teams",
    name: "Teams",
    about: "One board for the whole class. Pupils need no devices.",
  },
  homework: {
    format: "homework",
    name: "Homework",
    about: "Each player works through the list at their own pace.",
  },
  turns: { format: "turns", name: "Turns", about: "One player at a time, while everyone watches." },
};
