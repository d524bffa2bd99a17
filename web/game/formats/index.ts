import type { FormatName } from "../../../worker/common/protocol";
import type { Format } from "./format";
import { homework } from "./homework/homework";
import { race } from "./race/race";
import { turns } from "./turns/turns";

export const FORMATS: Record<FormatName, Format> = { turns, race, homework };
