// The server stores a word only once it is tried. Until then its views are of the word before, so the tab keeps this one.

import type { View } from "#common/protocol/views";
import { tab } from "../../../ui/memory";
import type { SessionProps } from "../../session-props";

declare module "../../../ui/memory" {
  interface TabMemory {
    ahead?: Pick<View<"homework">, "you" | "round" | "homework">;
  }
}

export async function takeNextWord({ view, connection }: SessionProps): Promise<void> {
  const next = await connection.send({ type: "play", peek: true, by: view.you?.id });
  if (next.format !== "homework") return;
  const { you, round, homework } = next;
  if (round?.status === "playing") tab.remember({ ahead: { you, round, homework } });
}

export function withWordAhead(view: View<"homework">): View<"homework"> {
  const { you, round, homework } = tab.recall().ahead ?? {};
  if (!round || !view.round || view.ended || you?.id !== view.you?.id) return view;
  return round.number > view.round.number
    ? { ...view, round, homework: { ...view.homework, pass: homework?.pass } }
    : view;
}
