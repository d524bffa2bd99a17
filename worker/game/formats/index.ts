import type { FormatName } from "../../common/protocol";
import type { Format } from "./format";
import { homework } from "./homework";
import { race } from "./race";
import { turns } from "./turns";

export const FORMATS: Record<FormatName, Format> = { turns, race, homework };
