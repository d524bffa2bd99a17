import type { ClassGame } from "../../../worker/common/class-protocol";
import { FORMAT_NAMES } from "../format-names";

export function titleOf({ title, format }: ClassGame): string {
  return title ?? FORMAT_NAMES[format].name;
}
