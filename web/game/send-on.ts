import { tabAt } from "../ui/memory";
import { whoIsHere } from "./who";

/** Opens another page for whoever has said that they are here, so that it need not ask again. */
export function sendOn(path: string, how: "assign" | "replace" = "assign"): void {
  tabAt(path).remember({ player: whoIsHere(), sentAt: Date.now() });
  location[how](path);
}
