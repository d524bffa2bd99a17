import type { Failure, Reason } from "#common/protocol/refusal";
import { TO_PLAYERS } from "#common/protocol/refusals/players";

type Sentences = Partial<Record<string, readonly [code: string, say: (values: never) => string]>>;

/** Why a request was refused, in the page's language. Teachers' messages are fetched on demand. */
export async function sentenceOf(
  failure: Reason & Pick<Failure, "where" | "problems">,
): Promise<string> {
  const { key, values, message, where, problems: [problem] = [] } = failure;
  if (where) return `${where}: ${await sentenceOf(problem ?? { ...failure, where: undefined })}`;
  const sentences: Sentences =
    key in TO_PLAYERS ? TO_PLAYERS : (await import("#common/protocol/refusal")).REFUSALS;
  return sentences[key]?.[1](values as never) ?? message;
}
