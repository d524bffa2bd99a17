import type { Options, View } from "../../worker/common/protocol";
import { api } from "../net/api";
import { recall } from "../ui/memory";

export function goToGame({ code }: Pick<View, "code">): void {
  location.assign(`/s/${code}`);
}

export function createGame(options: Options): Promise<View> {
  const everyday = !options.entries && !options.pack;
  const place = everyday ? { startAt: recall().wordIndex, carryOn: true } : {};
  return api("post", "/sessions", { json: { ...options, ...place } });
}

export function startGame(options: Options): Promise<void> {
  return createGame(options).then(goToGame);
}
