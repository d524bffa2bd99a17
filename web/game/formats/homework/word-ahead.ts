// The server stores a word only once it is tried, and until then its views show the word before. So
// the tab keeps the word that it has peeked at.

import type { View } from "#common/protocol/views";
import { tab } from "../../../ui/memory";
import type { SessionProps } from "../../session-props";

type WordAhead = Pick<View<"homework">, "code" | "you" | "round" | "homework">;

declare module "../../../ui/memory" {
  interface TabMemory {
    ahead?: WordAhead;
  }
}

/** The tab's storage only carries it over a reload, and may be turned off. */
let ahead: WordAhead | undefined;

export async function takeNextWord({ view, connection }: SessionProps): Promise<void> {
  const next = await connection.send({
    type: "play",
    peek: true,
    name: view.round?.name,
    by: view.you?.id,
  });
  if (next.format !== "homework") return;
  const { code, you, round, homework } = next;
  ahead = round?.status === "playing" ? { code, you, round, homework } : undefined;
  tab.remember({ ahead });
}

export function withWordAhead(view: View<"homework">): View<"homework"> {
  const { code, you, round, homework } = ahead ?? tab.recall().ahead ?? {};
  const isOwn = code === view.code && you?.id === view.you?.id;
  if (!round || !view.round || view.ended || !isOwn) return view;
  return round.number > view.round.number
    ? { ...view, round, homework: { ...view.homework, pass: homework?.pass } }
    : view;
}
