import { newId } from "./api";

const ids = new Map<string, string>();

/** The same id for as long as the same request goes unanswered, so that pressing again adds nothing twice. */
export async function sendOnce<Answer>(
  request: unknown,
  send: (id: string) => Promise<Answer>,
): Promise<Answer> {
  const key = JSON.stringify(request);
  const id = ids.get(key) ?? newId();
  ids.set(key, id);
  const answer = await send(id);
  ids.delete(key);
  return answer;
}
