import { t } from "#i18n";
import { isPackName, PACKS, type PackName } from "./packs";

/** What a game is about. It is stored as a key, so that each reader has it in their own language. */
export type Topic = PackName | "missedWords" | "hardestWords";

const REVISIONS = { missedWords: t`Missed words`, hardestWords: t`Hardest words` };

/** What its host called a game, or else its topic. */
export function givenTitle({
  title,
  topic,
}: {
  title?: string | null;
  topic?: Topic;
}): string | undefined {
  return title ?? (topic && (isPackName(topic) ? PACKS[topic].title : REVISIONS[topic]));
}
