import type { FormatName, View } from "../../../worker/common/protocol";
import type { Format } from "./format";
import { homework } from "./homework/homework";
import { race } from "./race/race";
import { teams } from "./teams/teams";
import { turns } from "./turns/turns";

const FORMATS: { [Name in FormatName]: Format<Name> } = { race, homework, turns, teams };

export function formatOf({ format }: View): Format {
  return FORMATS[format];
}
