import type { View } from "../../../../worker/common/protocol";
import type { Connection } from "../../../net/connection";
import { tab } from "../../../ui/memory";

const [navigation] = performance.getEntriesByType("navigation");
const reloaded = navigation && "type" in navigation && navigation.type === "reload";

// The next visit to a school computer may be another pupil's. Only a reload is the same visit.
let player = reloaded ? tab.recall().player : undefined;
tab.remember({ player });
// Back may bring the page back as it was left, with nothing loaded anew.
addEventListener("pageshow", ({ persisted }) => persisted && player && leave());

function leave(): void {
  tab.remember({ player: undefined });
  document.body.replaceChildren();
  location.reload();
}

export function hasSaidWho({ you }: View): boolean {
  return you !== null && you.id === player;
}

/** Takes this visit to be that of the view's player, or of nobody. */
export function sayWho(connection: Connection, view?: View): void {
  player = view?.you?.id;
  tab.remember({ player });
  if (connection.view) connection.show(connection.view);
}
