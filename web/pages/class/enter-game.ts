import type { ClassGame } from "../../../worker/common/class-protocol";
import { loadFormat } from "../../game/formats";
import { setWho, whoIsHere } from "../../game/who";
import { noteNewPage } from "../../ui/memory";

/** Goes into a game with no page load. `main.tsx` draws it. What is known of its kind is fetched meanwhile. */
export function enterGame({
  code,
  format,
  rules,
}: Pick<ClassGame, "code"> & Partial<Pick<ClassGame, "format" | "rules">>): void {
  if (format && rules) void loadFormat({ format, rules });
  history.pushState(null, "", `/s/${code}`);
  noteNewPage();
  setWho(whoIsHere());
  scrollTo(0, 0);
  dispatchEvent(new Event("newpage"));
}
