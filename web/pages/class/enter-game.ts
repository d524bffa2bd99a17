import type { ClassGame } from "#common/protocol/class-views";
import type { View } from "#common/protocol/views";
import { loadFormat } from "../../game/formats/index";
import { setWho, whoIsHere } from "../../game/who";
import { postCommand } from "../../net/api";
import { preloaded } from "../../net/preloaded";
import { noteNewPage } from "../../ui/memory";

type Entered = Pick<ClassGame, "code"> & Partial<Pick<ClassGame, "format" | "rules">>;

/**
 * Opens a game without a page load, so that the tap which asked for it lets its first word be spoken.
 * `main.tsx` draws it. If its format is known, that code is fetched at once.
 */
export function enterGame({ code, format, rules }: Entered, view?: View): void {
  // A slow answer may come when a race, or another tap, has taken the pupil into a game already.
  if (location.pathname.startsWith("/s/")) return;
  if (format && rules) void loadFormat({ format, rules });
  preloaded.view = view;
  history.pushState(null, "", `/s/${code}`);
  noteNewPage();
  setWho(whoIsHere());
  scrollTo(0, 0);
  dispatchEvent(new Event("newpage"));
}

/** Goes on with a go at these spellings or, if the last one is over, begins another. */
export async function beginGo(game: ClassGame): Promise<void> {
  void loadFormat(game);
  enterGame(game, await postCommand(game.code, { type: "play", again: true }));
}
