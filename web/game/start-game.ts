import type { Options, View } from "../../worker/common/protocol";
import { api } from "../net/api";
import { recall } from "../ui/memory";

export function goToGame({ code }: Pick<View, "code">): void {
  location.assign(`/s/${code}`);
}

export async function startGame(options: Options): Promise<void> {
  const everyday = !options.entries && !options.pack;
  const place = everyday ? { startAt: recall().wordIndex, carryOn: true } : {};
  goToGame(await api("post", "/sessions", { json: { ...options, ...place } }));
}
